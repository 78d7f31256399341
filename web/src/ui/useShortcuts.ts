import { useLayoutEffect } from "preact/hooks";
import { currentDialog } from "./Dialog";

/** Whether the user is typing in, or steering, a form control. */
export const isInField = (event: Event): boolean =>
  event.target instanceof Element && event.target.matches("input, select, textarea");

/** Page-wide keys, by `KeyboardEvent.key`. A dialog, a field and the board's own keys come first. */
export function useShortcuts(shortcuts: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      const taken = event.defaultPrevented || currentDialog.peek() || isInField(event);
      const run = shortcuts[event.key];
      if (!run || modified || pressesButton || taken) return;
      event.preventDefault();
      run();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

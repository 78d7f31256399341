import { Ellipsis } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Action, Button } from "./buttons";

interface Props {
  label: string;
  look: "tool" | "icon";
  actions: readonly Action[];
}

/** A button that reveals more actions, on whichever side has more room. */
export function Menu({ label, look, actions }: Props) {
  const [side, setSide] = useState<"above" | "below">();
  const root = useRef<HTMLDivElement>(null);
  const close = () => {
    setSide(undefined);
    root.current?.querySelector("button")?.focus();
  };
  const open = () => {
    const top = root.current?.getBoundingClientRect().top ?? 0;
    setSide(top > innerHeight / 2 ? "above" : "below");
  };

  // A plain effect waits for the next frame, and a click may come before it.
  useLayoutEffect(() => {
    if (!side) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const closeIfOutside = (event: Event) => {
      if (root.current?.contains(event.target as Node)) return;
      // The click that dismisses a menu must not also place a stone.
      if (event.type === "click" && (event.target as Element).closest(".board")) {
        event.stopPropagation();
      }
      setSide(undefined);
    };
    addEventListener("click", closeIfOutside, options);
    addEventListener("focusin", closeIfOutside, options);
    addEventListener("keydown", (event) => event.key === "Escape" && close(), options);
    return () => listening.abort();
  }, [side]);

  return (
    <div class="menu" ref={root}>
      <Button
        label={label}
        icon={Ellipsis}
        look={look}
        expanded={!!side}
        onClick={side ? close : open}
      />
      {side && (
        <div class={`menu-items ${side}`}>
          {actions.map((action) => (
            <Button
              {...action}
              key={action.label}
              look="item"
              onClick={() => {
                close();
                action.onClick();
              }}
            />
          ))}
        </div>
      )}
    </div>
  );
}

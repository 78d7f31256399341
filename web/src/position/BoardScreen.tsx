import type { ComponentChildren } from "preact";
import "./board-screen.css";

interface Props {
  board: ComponentChildren;
  /** Goes above the board on a phone, and at the top of the panel on a desktop. */
  head: ComponentChildren;
  children: ComponentChildren;
}

/** A board as large as the window allows, with a panel beside it or round it. */
export function BoardScreen({ board, head, children }: Props) {
  return (
    <main class="board-screen">
      <div class="board-stage">{board}</div>
      <div class="panel">
        <div class="panel-head">{head}</div>
        {children}
      </div>
    </main>
  );
}

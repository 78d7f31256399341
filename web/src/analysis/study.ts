/** The tree on the analysis board. The server holds it, and answers every step and every edit. */
import { batch, signal } from "@preact/signals";
import { apiUrl, ask, posting, succeeded } from "../api";
import type { Edit, Point, Source, StudyEdit, StudyView } from "../generated/wire";
import type { Failure } from "../i18n/wording";
import { addressOf } from "../route";
import { playSound } from "../sound";
import { paramsOf } from "./address";
import { nodeShown, stepsShown } from "./view";

const TYPING_PAUSE_MS = 500;
/** Browsers refuse a larger request that is to outlive its page. */
const KEEPALIVE_CHARS = 15_000;

const revisionOf = (view?: StudyView) => view?.line.summary?.revision ?? null;

export class Study {
  readonly view = signal<StudyView>();
  /** Why it could not be opened. */
  readonly failure = signal<Failure>();
  /** A comment that is typed and not yet stored. */
  readonly draft = signal<string>();
  /** Where the board stood before the latest change, while that can be undone. */
  readonly undoTo = signal<number>();
  /** Whether the position was reached by making a move, and not by looking through the tree. */
  justPlayed = false;

  /** Each command waits for the one before, so that it starts from the node which that leaves. */
  private commands = Promise.resolve();
  private typingTimer: number | undefined;
  private address = location.hash;

  constructor(public source: Source) {}

  /** Opens it, or shows what has changed elsewhere. */
  load(): void {
    const look = (source: Source) => ask<StudyView>(apiUrl("study", source));
    this.commands = this.commands.then(async () => {
      let answer = await look(this.source);
      if (answer.failure?.code === "not_found")
        answer = await look({ ...this.source, node: undefined });
      this.failure.value = answer.failure;
      if (!answer.value) return;
      if (revisionOf(answer.value) !== revisionOf(this.view.peek())) this.catchUpWith(answer.value);
      this.show(answer.value);
    });
  }

  /** After another tab's change. What is being typed here must not replace what was written there. */
  private catchUpWith(view: StudyView): void {
    this.undoTo.value = undefined;
    const [draft, stored] = [this.draft.peek(), stepsShown(view).at(-1)?.comment ?? ""];
    if (draft !== undefined)
      this.typeComment(draft.includes(stored) ? draft : `${stored}\n${draft}`);
  }

  goTo(choose: (view: StudyView) => number | undefined): void {
    this.run(async (view) => {
      const node = choose(view);
      if (node === undefined || node === nodeShown(view)) return;
      const answer = await ask<StudyView>(apiUrl("study", { ...this.source, node }));
      if (!succeeded(answer)) return;
      this.justPlayed = false;
      this.show(answer.value);
    });
  }

  /** With `answering`, the moves are dropped if the board has left that view's position. */
  play(moves: (Point | null)[], answering?: StudyView): void {
    const positionOf = ({ facts }: StudyView) => JSON.stringify(facts?.position);
    this.run(async (view) => {
      if (answering && positionOf(answering) !== positionOf(view)) return;
      if (await this.send({ type: "play", moves })) playSound("stone");
    });
  }

  edit(edit: Edit, onDone?: () => void): void {
    this.run(async () => {
      if (await this.send(edit)) onDone?.();
    });
  }

  undo(): void {
    this.run(async () => {
      const node = this.undoTo.peek();
      if (node !== undefined) await this.send({ type: "undo" }, node);
    });
  }

  typeComment(text: string): void {
    this.draft.value = text;
    clearTimeout(this.typingTimer);
    this.typingTimer = setTimeout(() => this.saveComment(), TYPING_PAUSE_MS);
  }

  saveComment(): void {
    this.run(async () => {});
  }

  /** The board stays at a comment until that is stored, so that no typing is lost. */
  private run(command: (view: StudyView) => Promise<void>): void {
    this.commands = this.commands.then(async () => {
      const text = this.draft.peek();
      if (text !== undefined && !(await this.send({ type: "comment", text }))) return;
      if (this.draft.peek() === text) this.draft.value = undefined;
      const view = this.view.peek();
      if (view) await command(view);
    });
  }

  private async send(edit: Edit, node = this.source.node): Promise<boolean> {
    const revision = revisionOf(this.view.peek());
    const request: StudyEdit = { source: { ...this.source, node }, revision, edit };
    const keepalive = edit.type === "comment" && edit.text.length < KEEPALIVE_CHARS;
    const answer = await ask<StudyView>(apiUrl("study"), { ...posting(request), keepalive });
    if (answer.failure?.code === "stale" || answer.failure?.code === "not_found") this.load();
    if (!succeeded(answer)) return false;
    if (edit.type !== "comment") this.justPlayed = edit.type === "play";
    batch(() => {
      if (edit.type === "undo" || edit.type === "save") this.undoTo.value = undefined;
      else if (revisionOf(answer.value) !== revision) this.undoTo.value = node;
      this.show(answer.value);
    });
    return true;
  }

  private show(view: StudyView): void {
    const game = view.line.summary?.id;
    this.source = { ...(game ? { game } : this.source), node: nodeShown(view) };
    this.view.value = view;
    const hasLeft = location.hash !== this.address;
    if (hasLeft) return;
    try {
      // The route is not told, or it would open the board afresh.
      history.replaceState(null, "", addressOf("analysis", paramsOf(this.source)));
      this.address = location.hash;
    } catch {
      // Safari allows only so many changes of address while an arrow key is held down.
    }
  }
}

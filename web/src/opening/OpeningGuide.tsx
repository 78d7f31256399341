import { range } from "../board/geometry";
import type { Action, GameState, OpeningStep } from "../generated/wire";
import { t } from "../i18n";
import { nameOf, type TableScene } from "../play/scene";
import { COLORS } from "../position/names";
import { Button } from "../ui/buttons";
import { describeDecision } from "./decisions";
import "../play/prompt.css";
import "./opening.css";

/** What the opening protocol asks for now, with a button for each choice. */
export function OpeningGuide(scene: TableScene) {
  const { table, state } = scene;
  const { opening } = state;
  if (!opening?.step) return null;
  const { step, decisions } = opening;
  const text = t().guide;
  const isMine = state.can.negotiate;
  const task = taskOf(step, state);
  const choices = isMine ? choicesOf(step, state) : [];
  const hinted = JSON.stringify(state.hinted_choice);
  return (
    <section class="prompt guide" aria-label={text.label}>
      <p aria-live="polite">
        {isMine ? text.yours(task) : text.theirs(nameOf(scene, state.acting), task)}
        {isMine && <small>{adviceOn(step)}</small>}
      </p>
      {choices.length > 0 && (
        <div class={`prompt-choices ${step.kind}`}>
          {choices.map(({ label, action }) => (
            <Button
              key={label}
              label={label}
              look={JSON.stringify(action) === hinted ? "primary" : "plain"}
              disabled={!table.online.value}
              onClick={() => table.act(action)}
            />
          ))}
        </div>
      )}
      {(opening.name || decisions.length > 0) && (
        <ol class="decisions">
          {opening.name && <li>{text.named(t().analysis.opening(opening.name))}</li>}
          {decisions.map((decision, index) => (
            <li key={index}>{describeDecision(decision, nameOf(scene, decision.by))}</li>
          ))}
        </ol>
      )}
    </section>
  );
}

function taskOf(step: OpeningStep, { moves, to_move, opening }: GameState): string {
  const { tasks } = t().guide;
  const offered = opening?.offers.length ?? 0;
  switch (step.kind) {
    case "place":
      return tasks.place(moves.length + 1, to_move, step.zone);
    case "choose":
      return tasks.choose(to_move);
    case "name":
      return tasks.name;
    case "offer":
      return tasks.offer(offered + 1, offered + step.left);
    case "keep":
      return tasks.keep;
  }
}

function adviceOn(step: OpeningStep): string | undefined {
  const { advice } = t().guide;
  if (step.kind === "place") return step.before_choice ? advice.balance : undefined;
  return advice[step.kind === "choose" ? (step.branch ?? "choose") : step.kind];
}

function choicesOf(step: OpeningStep, { acting }: GameState): { label: string; action: Action }[] {
  const text = t().guide.choices;
  if (step.kind === "name") {
    const counts = range(step.max + 1).slice(1);
    return counts.map((count) => ({ label: `${count}`, action: { type: "name", count } }));
  }
  if (step.kind !== "choose") return [];
  const colors = COLORS.map((color) => ({
    label: (color === acting ? text.stay : text.swap)(color),
    action: { type: "take" as const, color },
  }));
  if (!step.branch) return colors;
  return [...colors, { label: text[step.branch], action: { type: "branch" } }];
}

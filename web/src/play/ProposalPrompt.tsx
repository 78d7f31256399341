import { t } from "../i18n";
import { Button } from "../ui/buttons";
import type { TableScene } from "./scene";
import "./prompt.css";

/** An undo, a draw or a rematch that one player has asked of the other. */
export function ProposalPrompt({ table, state: { proposal, me }, seatLabel }: TableScene) {
  if (!proposal) return null;
  const text = t().proposals;
  const { kind, by } = proposal;
  const disabled = !table.online.value;
  const accept = () => table.act({ type: "accept", proposal: kind });
  const end = (type: "decline" | "withdraw") => (
    <Button label={text[type]} disabled={disabled} onClick={() => table.act({ type })} />
  );
  return (
    <section class="prompt proposal" aria-label={text.label}>
      <p role="alert">{by === me ? text.mine[kind] : text.theirs[kind](seatLabel(by).name)}</p>
      {me && (
        <div class="prompt-choices">
          {by !== me && (
            <Button look="primary" label={text.accept} disabled={disabled} onClick={accept} />
          )}
          {end(by === me ? "withdraw" : "decline")}
        </div>
      )}
    </section>
  );
}

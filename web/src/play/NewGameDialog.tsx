import { Cpu, Users } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { NewGame } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import type { Failure } from "../i18n/wording";
import { levelName } from "../position/names";
import { SubmitButton } from "../ui/buttons";
import { closeDialog, Dialog } from "../ui/Dialog";
import { Choice, Slider } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { type Choices, lastChoices, toNewGame } from "./choices";
import { startGame } from "./commands";
import { BoardAndClockFields, ColorField, RuleFields } from "./GameFields";
import { catalogue } from "./session";

interface Props {
  /** A position to play on from, which settles the rule and the size. */
  from?: Pick<NewGame, "variant" | "setup" | "moves">;
  /** Takes the server's answer. Without it, a refusal is shown in the dialog. */
  onAnswer?: (failure: Failure | undefined) => void;
}

export function NewGameDialog({ from, onAnswer }: Props) {
  const text = t().newGame;
  const [choices, setChoices] = useState(lastChoices.peek());
  const [failure, setFailure] = useState<Failure>();
  const change = (changed: Partial<Choices>) => setChoices({ ...choices, ...changed });
  // A protocol starts from the empty board.
  const applied = from ? { ...choices, protocol: null } : choices;

  const starting = useRef(false);
  const start = async () => {
    if (starting.current) return;
    starting.current = true;
    lastChoices.value = choices;
    const refusal = await startGame({ ...toNewGame(applied), ...from });
    starting.current = false;
    if (refusal && !onAnswer) return setFailure(refusal);
    closeDialog();
    onAnswer?.(refusal);
  };

  return (
    <Dialog
      title={from ? t().setup.play : t().actions.newGame}
      footer={<SubmitButton label={text.start} />}
      onSubmit={start}
    >
      {failure && <Notice tone="danger">{describeFailure(failure)}</Notice>}
      <Choice<Choices["opponent"]>
        label={text.opponent}
        hideLabel
        options={[
          { value: "computer", label: text.computer, icon: <Cpu /> },
          { value: "person", label: text.person, icon: <Users /> },
        ]}
        value={choices.opponent}
        onChange={(opponent) => change({ opponent })}
      />
      {!from && <RuleFields choices={choices} change={change} />}
      {choices.opponent === "computer" && (
        <>
          <Slider
            label={text.level}
            reading={`${choices.level} · ${levelName(choices.level)}`}
            min={1}
            max={catalogue.value?.levels.length ?? 1}
            value={choices.level}
            onChange={(level) => change({ level })}
          />
          <ColorField choices={applied} change={change} />
        </>
      )}
      <BoardAndClockFields choices={choices} change={change} fixedBoard={!!from} />
    </Dialog>
  );
}

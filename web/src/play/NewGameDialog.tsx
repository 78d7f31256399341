import { Cpu, Users } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { ColorChoice, NewGame, Rule } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import type { Failure } from "../i18n/wording";
import { COLORS, levelName, ruleInfo } from "../position/names";
import { ruleOptions, SizeSelect, withRule } from "../position/variant-fields";
import { SubmitButton } from "../ui/buttons";
import { closeDialog, Dialog } from "../ui/Dialog";
import { Choice, type Option, Select, Slider } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { StoneIcon } from "../ui/StoneIcon";
import {
  type Choices,
  CLOCK_KINDS,
  GAME_SECONDS,
  INCREMENT_SECONDS,
  lastChoices,
  MOVE_SECONDS,
  toNewGame,
} from "./choices";
import { startGame } from "./commands";
import { catalogue } from "./session";

interface Props {
  /** A position to play on from, which settles the rule and the size. */
  from?: Pick<NewGame, "variant" | "setup" | "moves">;
  /** Takes the server's answer. Without it, a refusal is shown in the dialog. */
  onAnswer?: (failure: Failure | undefined) => void;
}

interface FieldsProps {
  choices: Choices;
  change: (change: Partial<Choices>) => void;
}

export const colorOptions = () =>
  COLORS.map((color) => ({
    value: color,
    label: t().colors[color],
    icon: <StoneIcon color={color} />,
  }));

export function NewGameDialog({ from, onAnswer }: Props) {
  const text = t().newGame;
  const [choices, setChoices] = useState(lastChoices.peek());
  const [failure, setFailure] = useState<Failure>();
  const change = (changed: Partial<Choices>) => setChoices({ ...choices, ...changed });

  const starting = useRef(false);
  const start = async () => {
    if (starting.current) return;
    starting.current = true;
    lastChoices.value = choices;
    const refusal = await startGame({ ...toNewGame(choices), ...from });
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
      {!from && <RuleField choices={choices} change={change} />}
      {choices.opponent === "computer" && <ComputerFields choices={choices} change={change} />}
      <div class="field-row">
        {!from && <SizeSelect variant={choices} onChange={({ size }) => change({ size })} />}
        <Select
          label={t().clock.label}
          options={CLOCK_KINDS.map((kind) => ({ value: kind, label: t().clock[kind] }))}
          value={choices.clock}
          onChange={(clock) => change({ clock })}
        />
      </div>
      <TimeFields choices={choices} change={change} />
    </Dialog>
  );
}

function RuleField({ choices, change }: FieldsProps) {
  // The usual board follows the rule; a size that the player chose is kept.
  const changeRule = (rule: Rule) => {
    const usual = choices.size === ruleInfo(choices.rule)?.default_size;
    const size = (usual && ruleInfo(rule)?.default_size) || choices.size;
    change(withRule({ rule, size }, rule));
  };
  return (
    <Choice
      look="chips"
      label={t().newGame.rule}
      note={t().rules[choices.rule].explanation}
      options={ruleOptions()}
      value={choices.rule}
      onChange={changeRule}
    />
  );
}

function ComputerFields({ choices, change }: FieldsProps) {
  const text = t().newGame;
  const random: Option<ColorChoice> = {
    value: "random",
    label: text.random,
    icon: <StoneIcon color="both" />,
  };
  return (
    <>
      <Slider
        label={text.level}
        reading={`${choices.level} · ${levelName(choices.level)}`}
        min={1}
        max={catalogue.value?.levels.length ?? 1}
        value={choices.level}
        onChange={(level) => change({ level })}
      />
      <Choice
        label={text.myColor}
        options={[...colorOptions(), random]}
        value={choices.myColor}
        onChange={(myColor) => change({ myColor })}
      />
    </>
  );
}

function TimeFields({ choices, change }: FieldsProps) {
  const text = t().clock;
  const field = (
    name: "moveSeconds" | "gameSeconds" | "incrementSeconds",
    label: string,
    seconds: number[],
  ) => (
    <Select
      label={label}
      options={seconds.map((value) => ({ value, label: text.duration(value) }))}
      value={choices[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  if (choices.clock === "none") return null;
  if (choices.clock === "per_move") return field("moveSeconds", text.timePerMove, MOVE_SECONDS);
  return (
    <div class="field-row">
      {field("gameSeconds", text.timePerGame, GAME_SECONDS)}
      {field("incrementSeconds", text.increment, INCREMENT_SECONDS)}
    </div>
  );
}

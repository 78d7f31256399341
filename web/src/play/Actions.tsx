import {
  Flag,
  Handshake,
  Hash,
  Lightbulb,
  type LucideIcon,
  Plus,
  Redo2,
  Repeat,
  RotateCcw,
  SkipForward,
  Undo2,
} from "lucide-preact";
import { analyseAction } from "../analysis/address";
import { sharingActions } from "../files/sharing";
import type { Action as Command, GameState } from "../generated/wire";
import { t } from "../i18n";
import { colorAgainstComputer, ruleInfo } from "../position/names";
import { changeSettings, settings } from "../settings";
import { type Action, Button } from "../ui/buttons";
import { askToConfirm, openDialog } from "../ui/Dialog";
import { Menu } from "../ui/Menu";
import { useShortcuts } from "../ui/useShortcuts";
import { act, lookingBackAt } from "./commands";
import { NewGameDialog } from "./NewGameDialog";
import { connection } from "./session";

export function moveNumbersAction(): Action {
  const { moveNumbers } = settings.value;
  return {
    label: moveNumbers ? t().actions.hideNumbers : t().actions.showNumbers,
    icon: Hash,
    onClick: () => changeSettings({ moveNumbers: !moveNumbers }),
  };
}

export function Actions({ state }: { state: GameState }) {
  const text = t().actions;
  const command = (type: Command["type"] & keyof typeof text, icon: LucideIcon): Action => ({
    label: text[type],
    icon,
    disabled: !state.can[type] || connection.value !== "up",
    onClick: () => act({ type }),
  });
  const confirmed = (action: Action, title: string, detail: string): Action => ({
    ...action,
    onClick: () =>
      askToConfirm({ title, detail, confirmLabel: action.label, onConfirm: action.onClick }),
  });

  const mine = colorAgainstComputer(state.seats);
  const undo = command("undo", Undo2);
  const redo = command("redo", Redo2);
  const hint = command("hint", Lightbulb);
  const resignDetail = text.resignDetail(mine ?? state.to_move);
  const resign = confirmed(command("resign", Flag), text.resignQuestion, resignDetail);
  const draw = confirmed(command("draw", Handshake), text.drawQuestion, text.drawDetail);
  const numbers = moveNumbersAction();
  const more = [
    analyseAction({ game: state.tag.game, node: lookingBackAt.value ?? undefined }),
    ...(ruleInfo(state.variant.rule)?.allows_pass ? [command("pass", SkipForward)] : []),
    ...(mine ? [] : [draw]),
    command("restart", RotateCcw),
    command("rematch", Repeat),
    numbers,
    ...sharingActions(
      { game: state.tag.game },
      state.moves.length + state.setup.stones.length === 0,
    ),
  ];
  const newGame = () => openDialog(<NewGameDialog />);

  const ifEnabled = (action: Action) => (action.disabled ? undefined : action.onClick);
  useShortcuts({
    u: ifEnabled(undo),
    r: ifEnabled(redo),
    h: ifEnabled(hint),
    m: numbers.onClick,
    n: newGame,
  });

  return (
    <section class="toolbar" aria-label={text.label}>
      <Button look="tool" {...undo} />
      <Button look="tool" {...redo} />
      <Button look="tool" {...hint} />
      <Button look="tool" {...resign} />
      <Menu look="tool" label={t().common.more} actions={more} />
      <Button look="primary" icon={Plus} label={text.newGame} onClick={newGame} />
    </section>
  );
}

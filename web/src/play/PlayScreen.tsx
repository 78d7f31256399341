import { useAim } from "../board/aim";
import type { GameState } from "../generated/wire";
import { t } from "../i18n";
import { BoardScreen } from "../position/BoardScreen";
import { MoveList } from "../position/MoveList";
import { sizeName, timeControlName } from "../position/names";
import { addressOf } from "../route";
import { StonePair } from "../ui/StoneIcon";
import { Actions } from "./Actions";
import { lookingBackAt } from "./commands";
import { PlayBoard } from "./PlayBoard";
import { Seats } from "./Seats";
import { Status } from "./Status";
import { useGameSounds } from "./useGameSounds";
import "./play.css";

export function PlayScreen({ state }: { state: GameState }) {
  const { variant, moves } = state;
  const rule = t().rules[variant.rule];
  const aim = useAim();
  useGameSounds(state);
  const shown = lookingBackAt.value ?? moves.length;
  const show = (count: number) => {
    lookingBackAt.value = count < moves.length ? count : null;
  };
  const head = (
    <>
      <h1>
        {rule.name}
        <span>{` · ${sizeName(variant.size)} · ${timeControlName(state.time_control)}`}</span>
      </h1>
      <Seats state={state} />
    </>
  );
  return (
    <BoardScreen board={<PlayBoard state={state} aim={aim} />} head={head}>
      <Status state={state} aim={aim} />
      <MoveList
        moves={moves}
        shown={shown}
        cursor={{ at: shown, last: moves.length, goTo: show }}
        onPick={show}
      >
        <StonePair />
        <p>{rule.explanation}</p>
        <a class="lesson-link" href={addressOf("lesson")}>
          {t().lesson.title}
        </a>
      </MoveList>
      <Actions state={state} />
    </BoardScreen>
  );
}

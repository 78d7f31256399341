import type { Color, GameState } from "../generated/wire";
import { t } from "../i18n";
import { levelName, seatName } from "../position/names";
import { StoneIcon } from "../ui/StoneIcon";
import { Clock } from "./Clock";

export function Seats({ state }: { state: GameState }) {
  const { wins, draws } = state.score;
  return (
    <div class={state.clocks ? "seats timed" : "seats"}>
      <SeatCard state={state} color="black" />
      <div class="score">
        <span class="visually-hidden">{t().seats.score}</span>
        <strong>{`${wins.black} : ${wins.white}`}</strong>
        {draws > 0 && <small>{t().seats.draws(draws)}</small>}
      </div>
      <SeatCard state={state} color="white" />
    </div>
  );
}

function SeatCard({ state, color }: { state: GameState; color: Color }) {
  const seat = state.seats[color];
  const active = !state.outcome && state.to_move === color;
  return (
    <div class={`seat ${color}`} aria-current={active}>
      <StoneIcon color={color} />
      <strong class="truncated">{seatName(state.seats, color)}</strong>
      <small class="truncated">
        {seat.kind === "computer" ? levelName(seat.level) : t().colors[color]}
      </small>
      {state.clocks && <Clock color={color} />}
    </div>
  );
}

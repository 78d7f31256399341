import type { Color } from "../generated/wire";
import { t } from "../i18n";
import { StoneIcon } from "../ui/StoneIcon";
import { Clock } from "./Clock";
import type { TableScene } from "./scene";

export function Seats(scene: TableScene) {
  const { clocks, score } = scene.state;
  return (
    <div class={clocks ? "seats timed" : "seats"}>
      <SeatCard {...scene} color="black" />
      <div class="score">
        <span class="visually-hidden">{t().seats.score}</span>
        <strong>{`${score.wins.black} : ${score.wins.white}`}</strong>
        {score.draws > 0 && <small>{t().seats.draws(score.draws)}</small>}
      </div>
      <SeatCard {...scene} color="white" />
    </div>
  );
}

function SeatCard({ table, state, seatLabel, color }: TableScene & { color: Color }) {
  const { name, note = t().colors[color], badge } = seatLabel(color);
  return (
    <div class={`seat ${color}`} aria-current={!state.outcome && state.acting === color}>
      <StoneIcon color={color} />
      <span class="seat-name">
        <strong class="truncated">{name}</strong>
        {badge}
      </span>
      <small class="truncated">{note}</small>
      {state.clocks && <Clock state={state} online={table.online.value} color={color} />}
    </div>
  );
}

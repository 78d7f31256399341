/** The people in a room, in words. */
import type { ChatLine, Color, RoomState } from "../generated/wire";
import { t } from "../i18n";
import { COLORS } from "../position/names";

export const hasFreeSeat = ({ players }: RoomState): boolean => !players.black || !players.white;

function seatNumber({ game }: RoomState, color: Color): number {
  const seat = game.seats[color];
  return seat.kind === "computer" ? 0 : seat.number;
}

export const nameOf = (state: RoomState, color: Color): string =>
  state.players[color]?.name || t().seats.player(seatNumber(state, color));

export const speakerOf = (state: RoomState, { seat }: ChatLine): Color =>
  COLORS.find((color) => seatNumber(state, color) === seat) ?? "black";

export const isMyTurn = (state: RoomState): boolean =>
  !hasFreeSeat(state) && !state.game.outcome && state.game.acting === state.game.me;

import { apiUrl, ask, posting } from "../api";
import type { ColorChoice, NewRoom, RoomSummary, TableChoices } from "../generated/wire";
import type { Failure } from "../i18n/wording";
import { nickname } from "./Nickname";
import { goToRoom } from "./room";

/** Makes a room and goes to it, or resolves to why not. */
export async function invite(
  table: TableChoices,
  my_color: ColorChoice,
): Promise<Failure | undefined> {
  const choices: NewRoom = { table, my_color, name: nickname() };
  const { value, failure } = await ask<RoomSummary>(apiUrl("rooms"), posting(choices));
  if (value) goToRoom(value.id);
  return failure;
}

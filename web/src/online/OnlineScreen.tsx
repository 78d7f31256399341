import { useEffect } from "preact/hooks";
import { apiUrl, libraryChanges, useAnswer } from "../api";
import type { RoomSummary } from "../generated/wire";
import { describeFailure, t } from "../i18n";
import { inviteAction } from "../play/NewGameDialog";
import { sizeName, timeControlName } from "../position/names";
import { addressOf } from "../route";
import { Button } from "../ui/buttons";
import { Notice } from "../ui/Notice";
import { StoneIcon, StonePair } from "../ui/StoneIcon";
import { roomAddress } from "./room";
import "./online.css";

const REFRESH_MS = 5000;

/** The way to a new game with a friend, and back to those under way. */
export function OnlineScreen() {
  const text = t().online;
  const { value: rooms = [], failure } = useAnswer<RoomSummary[]>(apiUrl("rooms"));
  useEffect(() => {
    const timer = setInterval(() => document.hidden || libraryChanges.value++, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <main class="online">
      <section class="lobby">
        <StonePair />
        <h1>{text.title}</h1>
        <p class="muted">{text.pitch}</p>
        <Button look="primary" {...inviteAction()} />
      </section>
      {failure && <Notice tone="danger">{describeFailure(failure)}</Notice>}
      {rooms.length > 0 && (
        <section class="room-list">
          <h2>{text.myRooms}</h2>
          <ul>
            {rooms.map((room) => (
              <RoomRow key={room.id} room={room} />
            ))}
          </ul>
        </section>
      )}
      <a class="finished-games" href={addressOf("library", { kind: "online" })}>
        {text.finished}
      </a>
    </main>
  );
}

function RoomRow({ room }: { room: RoomSummary }) {
  const text = t().online;
  const { variant, opponent, my_turn } = room;
  const facts = [
    t().rules[variant.rule].name,
    sizeName(variant.size),
    timeControlName(room.time_control),
    ...(room.move_count > 0 ? [t().library.moves(room.move_count)] : []),
  ];
  const theirs = opponent === null ? text.notJoined : text.theirTurn;
  return (
    <li>
      <a href={roomAddress(room.id)}>
        <StoneIcon color={room.my_color} />
        <strong class="truncated">
          <bdi>{opponent === null ? text.invitation : opponent || text.friend}</bdi>
        </strong>
        <small>{facts.join(" · ")}</small>
        <span class={my_turn ? "turn mine" : "turn"}>{my_turn ? t().status.yourTurn : theirs}</span>
      </a>
    </li>
  );
}

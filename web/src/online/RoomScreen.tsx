import { useState } from "preact/hooks";
import { describeFailure, t } from "../i18n";
import { goTo } from "../route";
import { Button } from "../ui/buttons";
import { Placeholder } from "../ui/Placeholder";
import { StonePair } from "../ui/StoneIcon";
import { JoinCard, WaitingCard, WatchingCard } from "./Lobby";
import { hasFreeSeat } from "./people";
import { RoomTable } from "./RoomTable";
import { currentRoom } from "./room";
import "./online.css";

export function RoomScreen() {
  const [watching, setWatching] = useState(false);
  const room = currentRoom.value;
  const [state, closed] = [room?.state.value, room?.closed.value];
  if (closed) {
    return (
      <main class="lobby">
        <StonePair />
        <h1>{t().online.cannotEnter}</h1>
        <p class="muted" role="alert">
          {describeFailure(closed)}
        </p>
        <Button look="primary" label={t().online.myRooms} onClick={() => goTo("online")} />
      </main>
    );
  }
  if (!room || !state) return <Placeholder message={t().connection.connecting} />;
  if (!hasFreeSeat(state)) return <RoomTable room={room} state={state} />;
  if (state.game.me) return <WaitingCard room={room} state={state} />;
  if (watching) return <WatchingCard state={state} onJoin={() => setWatching(false)} />;
  return <JoinCard room={room} state={state} onWatch={() => setWatching(true)} />;
}

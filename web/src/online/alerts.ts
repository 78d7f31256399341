/** What happens in my room while I am looking at something else. */
import { computed, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { RoomState } from "../generated/wire";
import { t } from "../i18n";
import { otherColor } from "../position/names";
import { route } from "../route";
import { playSound } from "../sound";
import { showToast } from "../ui/Toast";
import { hasFreeSeat, isMyTurn, nameOf } from "./people";
import { currentRoom, goToRoom } from "./room";

export const isAwaitedOnline = computed(() => {
  const state = currentRoom.value?.state.value;
  return !!state && isMyTurn(state);
});

function newsOf(before: RoomState, now: RoomState): string | undefined {
  const { me, outcome, proposal } = now.game;
  if (!me) return undefined;
  const [text, name] = [t().online.news, nameOf(now, otherColor(me))];
  if (hasFreeSeat(before) && !hasFreeSeat(now)) return text.joined(name);
  if (now.game.tag.game !== before.game.tag.game) return text.rematch(name);
  if (outcome && !before.game.outcome) return text.ended(name);
  if (proposal && proposal.by !== me && !before.game.proposal)
    return t().proposals.theirs[proposal.kind](name);
  return isMyTurn(now) && !isMyTurn(before) ? text.yourTurn(name) : undefined;
}

export function useRoomAlerts(): void {
  const last = useRef<{ id: string; state: RoomState }>(null);
  useSignalEffect(() => {
    const [room, before] = [currentRoom.value, last.current];
    const state = room?.state.value;
    last.current = room && state ? { id: room.id, state } : null;
    if (!room || !state || before?.id !== room.id) return;
    const news = newsOf(before.state, state);
    const isElsewhere = route.peek().page !== "room";
    if (news && (isElsewhere || hasFreeSeat(before.state))) playSound("called");
    if (news && isElsewhere) {
      showToast(news, { label: t().online.backToRoom, onClick: () => goToRoom(room.id) });
    }
  });
  // It shows in the tab's label, for a player who has gone to another tab.
  useSignalEffect(() => {
    if (!isAwaitedOnline.value) return undefined;
    const { title } = document;
    document.title = `${t().status.yourTurn} · ${title}`;
    return () => {
      document.title = title;
    };
  });
}

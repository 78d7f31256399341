/** The room that this page is in, and what the server has said of it. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { connect } from "../connection";
import type { ChatLine, Problem, RoomMessage, RoomRequest, RoomState } from "../generated/wire";
import { describeFailure } from "../i18n";
import { createTableLink } from "../play/link";
import { addressOf, goTo, route } from "../route";
import { showToast } from "../ui/Toast";

export const roomAddress = (id: string): string => addressOf("room", { id });
export const goToRoom = (id: string): void => goTo("room", { id });

function enter(id: string) {
  /** `receivedAt` is on the `performance.now()` clock. */
  const state = signal<(RoomState & { receivedAt: number }) | null>(null);
  const chat = signal<readonly ChatLine[]>([]);
  /** The number of the last line that has been seen. Those said before arriving count as seen. */
  const chatSeen = signal<number | undefined>(undefined);
  /** Why the server would not let this page in. */
  const closed = signal<Problem | null>(null);

  const path = `/api/rooms/${encodeURIComponent(id)}`;
  const server = connect<RoomRequest, RoomMessage>(path, (message) => {
    if (message.type === "state") {
      state.value = { ...message.state, receivedAt: performance.now() };
      closed.value = null;
    } else if (message.type === "chat") {
      chat.value = message.lines;
      chatSeen.value ??= message.lines.at(-1)?.number ?? 0;
    } else if (message.type === "closed") {
      closed.value = message.problem;
      // A room that is only full may have space later, so the connection keeps trying.
      if (message.problem.code === "no_such_room") server.close();
    }
  });

  const table = createTableLink({
    state: computed(
      () => state.value && { ...state.value.game, receivedAt: state.value.receivedAt },
    ),
    online: computed(() => server.status.value === "up"),
    send: (action) =>
      server.request(() => ({
        type: "act",
        tag: state.peek()?.game.tag ?? { game: 0, revision: 0 },
        action,
      })),
  });

  const request = (message: RoomRequest) => server.request(() => message);

  /** Tells the user why, if the server would not do it. */
  async function ask(message: RoomRequest): Promise<void> {
    const failure = await request(message);
    if (failure && !closed.peek()) showToast(describeFailure(failure));
  }

  const { status, close: leave } = server;
  return { id, state, chat, chatSeen, closed, table, status, request, ask, leave };
}

export type Room = ReturnType<typeof enter>;

/** A player stays in the room while they use the rest of the app, so they miss no move. */
export const currentRoom = signal<Room | null>(null);

effect(() => {
  const { page, params } = route.value;
  const room = currentRoom.peek();
  const isSeated = room?.state.peek()?.game.me && !room.closed.peek();
  const wanted = page === "room" ? params.id || "-" : isSeated ? room.id : undefined;
  if (wanted === room?.id) return;
  untracked(() => {
    room?.leave();
    currentRoom.value = wanted === undefined ? null : enter(wanted);
  });
});

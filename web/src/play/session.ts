/** What the server has said of the game being played, and the way to ask it for a change. */
import { batch, signal } from "@preact/signals";
import type { Catalogue, ClientMessage, GameState, ServerMessage } from "../generated/wire";
import { describeFailure } from "../i18n";
import type { Failure } from "../i18n/wording";
import { showToast } from "../ui/Toast";
import { stayConnected } from "./socket";

export const connection = signal<"connecting" | "up" | "down">("connecting");
export const catalogue = signal<Catalogue | null>(null);
/** `receivedAt` is on the `performance.now()` clock, for counting the game's clocks down. */
export const game = signal<(GameState & { receivedAt: number }) | null>(null);

interface Request {
  compose: (state: GameState) => ClientMessage;
  settle: (failure?: Failure) => void;
  refusal?: Failure;
}

/** The first has been sent. The rest wait for its answer, so that they name the position it leaves. */
const requests: Request[] = [];

const send = stayConnected("/api/play", {
  onMessage: receive,
  onDown() {
    connection.value = "down";
    for (const { settle } of requests.splice(0)) settle({ code: "offline" });
  },
});

function receive(message: ServerMessage): void {
  if (message.type === "hello") {
    // After an upgrade this page may no longer speak the server's language.
    if (catalogue.value && catalogue.value.version !== message.catalogue.version) location.reload();
    catalogue.value = message.catalogue;
  } else if (message.type === "state") {
    batch(() => {
      game.value = { ...message.state, receivedAt: performance.now() };
      connection.value = "up";
    });
  } else if (message.type === "refused") {
    if (requests[0]) requests[0].refusal = message.problem;
    else showToast(describeFailure(message.problem));
  }
}

function finishRequest(): void {
  const finished = requests.shift();
  finished?.settle(finished.refusal);
  sendFirstRequest();
}

function sendFirstRequest(): void {
  const state = game.peek();
  if (requests[0] && state) send(requests[0].compose(state), finishRequest);
}

/** Resolves to why the server would not do it, or to nothing once it has. */
export function request(compose: Request["compose"]): Promise<Failure | undefined> {
  if (connection.peek() !== "up") return Promise.resolve({ code: "offline" });
  return new Promise((settle) => {
    if (requests.push({ compose, settle }) === 1) sendFirstRequest();
  });
}

import type { ClientMessage, ServerMessage } from "../generated/wire";

const RETRY_MS = { first: 250, longest: 2000 };
/** After this long without a word, ask; after as long again, give the connection up. */
const SILENCE_MS = 8000;

interface Listener {
  onMessage: (message: ServerMessage) => void;
  onDown: () => void;
}

/**
 * Keeps a connection to the server for as long as the page is open. Returns a way to send, which
 * calls back once the message has been answered.
 */
export function stayConnected(path: string, { onMessage, onDown }: Listener) {
  let socket: WebSocket;
  let timer: number | undefined;
  let retryMs = RETRY_MS.first;
  let awaitingPong: ((() => void) | undefined)[] = [];

  const after = (ms: number, run: () => void) => {
    clearTimeout(timer);
    timer = setTimeout(run, ms);
  };
  const write = (message: ClientMessage) => socket.send(JSON.stringify(message));
  const ping = (onPong?: () => void) => {
    awaitingPong.push(onPong);
    write({ type: "ping" });
  };

  // A locked phone or a dropped network leaves a socket that looks open, and never closes.
  const probe = () => {
    ping();
    after(SILENCE_MS, giveUp);
  };

  function giveUp() {
    socket.onmessage = socket.onclose = null;
    socket.close();
    awaitingPong = [];
    onDown();
    after(retryMs, open);
    retryMs = Math.min(2 * retryMs, RETRY_MS.longest);
  }

  function open() {
    socket = new WebSocket(new URL(path, location.origin.replace(/^http/, "ws")));
    socket.onclose = giveUp;
    socket.onmessage = (event) => {
      retryMs = RETRY_MS.first;
      after(SILENCE_MS, probe);
      const message: ServerMessage = JSON.parse(event.data);
      if (message.type === "pong") awaitingPong.shift()?.();
      else onMessage(message);
    };
    after(SILENCE_MS, giveUp);
  }

  open();
  // The server answers in order, so the pong tells an answer apart from other news.
  return (message: ClientMessage, onAnswered: () => void) => {
    write(message);
    ping(onAnswered);
  };
}

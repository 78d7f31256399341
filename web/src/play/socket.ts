import type { ClientMessage, ServerMessage } from "../generated/wire";

const RETRY_MS = { first: 250, longest: 2000 };
/** After this long without a word, ask; after as long again, give the connection up. */
const SILENCE_MS = 8000;

interface Listener {
  onMessage: (message: ServerMessage) => void;
  onDown: () => void;
}

/** Keeps a connection to the server for as long as the page is open. Returns a way to send. */
export function stayConnected(path: string, { onMessage, onDown }: Listener) {
  let socket: WebSocket;
  let timer: number | undefined;
  let retryMs = RETRY_MS.first;

  const after = (ms: number, run: () => void) => {
    clearTimeout(timer);
    timer = setTimeout(run, ms);
  };
  const send = (message: ClientMessage) => socket.send(JSON.stringify(message));

  // A locked phone or a dropped network leaves a socket that looks open, and never closes.
  const probe = () => {
    send({ type: "ping" });
    after(SILENCE_MS, giveUp);
  };

  function giveUp() {
    socket.onmessage = socket.onclose = null;
    socket.close();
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
      onMessage(JSON.parse(event.data));
    };
    after(SILENCE_MS, giveUp);
  }

  open();
  return send;
}

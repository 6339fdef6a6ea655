import { say } from "../../dom.ts";
import type { ServerMessage } from "../replies.ts";
import type { ClientMessage } from "../requests.ts";

const FIRST_RETRY_MILLISECONDS = 500;
const LAST_RETRY_MILLISECONDS = 15_000;
const PULSE_MILLISECONDS = 4000;
/** Pulses are counted and not timed, because a tab in the background gets few of them. */
const MOST_SILENT_PULSES = 3;
const TOO_LARGE = 1009;

let socket: WebSocket | undefined;
/** How far the referee's clock is ahead of `performance.now()`, while the line is up. */
let clockLead: number | undefined;

function transmit(message: ClientMessage): boolean {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

export function send(message: ClientMessage): void {
  if (!transmit(message)) say("notice", "The referee cannot be reached just now.");
}

/** The device's own clock may be wrong by any amount. */
export function refereesTime(): number | undefined {
  return clockLead === undefined ? undefined : performance.now() + clockLead;
}

export function setRefereesTime(now: number): void {
  clockLead = now - performance.now();
}

function showLine(isUp: boolean): void {
  say("connection", isUp ? "Connected" : "Reconnecting…");
  document.body.classList.toggle("offline", !isUp);
}

/** Connects, and connects again whenever the line drops or falls silent. */
export function stayConnected(onOpen: () => void, onMessage: (message: ServerMessage) => void): void {
  let retry = FIRST_RETRY_MILLISECONDS;
  let silentPulses = 0;
  const hangUp = (): void => {
    // A line that hangs takes minutes to report that it has closed.
    Object.assign(socket as WebSocket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = clockLead = undefined;
    showLine(false);
    setTimeout(connect, retry);
    retry = Math.min(2 * retry, LAST_RETRY_MILLISECONDS);
  };
  const connect = (): void => {
    silentPulses = 0;
    socket = new WebSocket(new URL(".", location.href).href.replace(/^http/, "ws"));
    socket.onclose = ({ code }) => {
      if (code === TOO_LARGE) say("notice", "That was too large for the referee.");
      hangUp();
    };
    socket.onmessage = ({ data }) => {
      [silentPulses, retry] = [0, FIRST_RETRY_MILLISECONDS];
      if (clockLead === undefined) showLine(true);
      onMessage(JSON.parse(data));
    };
    socket.onopen = () => {
      transmit({ t: "ping" });
      onOpen();
    };
  };
  setInterval(() => {
    if (socket && ++silentPulses > MOST_SILENT_PULSES) hangUp();
    else transmit({ t: "ping" });
  }, PULSE_MILLISECONDS);
  connect();
}

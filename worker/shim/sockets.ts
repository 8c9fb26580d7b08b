// What both ends of a live socket's relay share.

/** A client sends this to learn whether its socket still works. The platform answers, and wakes no object for it. */
export const PING = "ping";
export const PONG = "pong";

/** The header in which the Worker gives the object a socket's Pass, as JSON in percent-encoding. */
export const PASS_HEADER = "Stepwell-Pass";

/** Lets a socket through to a learner's object. worker/api/live.go describes the fields. */
export interface Pass {
  learner: string;
  role: string;
  watch: string;
  checkInMs: number;
}

/** A problem of the API, as far as a socket can tell of it. */
export interface Refusal {
  status: number;
  code: string;
}

/** A socket's closing code is this plus the status that a request would have got. */
export const CLOSE_CODE_BASE = 4000;

export function refuse(socket: WebSocket, { status, code }: Refusal): void {
  if (socket.readyState === WebSocket.OPEN) socket.close(CLOSE_CODE_BASE + status, code);
}

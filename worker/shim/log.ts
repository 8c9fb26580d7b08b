/** Logs a failure that Go could not, in the form of Go's own lines. */
export function logFailure(error: unknown): void {
  console.error(JSON.stringify({ level: "ERROR", msg: "call failed", error: String(error) }));
}

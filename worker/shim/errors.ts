/** Returns an error as the text that crosses to Go. It starts with the platform's flag for overload, which worker/host looks for. */
export function errorText(error: unknown): string {
  const overloaded = (error as { overloaded?: boolean } | null)?.overloaded === true;
  return `${overloaded ? "overloaded: " : ""}${error}`;
}

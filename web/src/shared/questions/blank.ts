/** A list, a set of pairs or a set of parts is blank when nothing in it is filled in. */
export function isBlank(answer: unknown): boolean {
  if (answer === undefined || answer === null) return true;
  return typeof answer === "object" ? Object.values(answer).every(isBlank) : answer === "";
}

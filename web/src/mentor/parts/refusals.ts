import { useRef } from "preact/hooks";
import { Problem } from "../../../../client/client.ts";

/** Reports whether an error is the API's refusal with one of some codes. */
export function isRefusal(error: unknown, ...codes: string[]): error is Problem {
  return error instanceof Problem && codes.includes(error.code);
}

/** Reports whether what a query reads has been removed, or moved out of this mentor's groups. */
export function useIsGone({ error, isFetching }: { error: Error | null; isFetching: boolean }): boolean {
  // A query may forget its error while it tries again, which would make the screen blink at every poll.
  const isGone = useRef(false);
  if (!isFetching) isGone.current = error instanceof Problem && error.status === 404;
  return isGone.current;
}

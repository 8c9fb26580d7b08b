import { useApi } from "../../shared/api/context.ts";
import { readClaims } from "../../shared/session/link.ts";

/** Reports whether to offer what only an owner may do. The server checks each request all the same. */
export function useIsOwner(): boolean {
  return readClaims(useApi().session.token)?.role === "owner";
}

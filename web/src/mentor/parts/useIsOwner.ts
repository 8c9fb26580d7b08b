import { useAccess } from "../queries.ts";

/** Reports whether to offer what only an owner may do. The server checks each request all the same. */
export function useIsOwner(): boolean {
  return useAccess().data?.role === "owner";
}

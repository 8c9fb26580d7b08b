import type { ItemKind } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";

/** Returns the address of the editor's first page, showing one kind of item or all that the draft changes. */
export function listAddress(shown: ItemKind | "changed"): string {
  return `${href("editor")}?kind=${shown}`;
}

export function openChanges(): void {
  location.hash = listAddress("changed");
}

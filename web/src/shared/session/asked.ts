// What this browser was doing when it asked for a link, so that the link can lead back there.
import type { Role } from "./link.ts";
import { load, save } from "./storage.ts";

interface Asked {
  /** It is in lower case. */
  email: string;
  role: Role;
  course?: string;
  /** The fragment of the screen that was open. */
  place: string;
}

const KEY = "asked";

/** Keeping undefined forgets it. */
export function keepAsked(asked: Asked | undefined): void {
  save(KEY, asked);
}

export function keptAsked(): Asked | undefined {
  return load(KEY);
}

import type { Ticket } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { withPlace } from "../parts/usePlace.ts";

/** Returns the address of a ticket beside the list as it is now. */
export function ticketAddress({ learnerId, id }: Ticket): string {
  return withPlace(href("inbox", learnerId, id), { at: "" });
}

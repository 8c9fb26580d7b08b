import type { EventReply } from "../../../../client/schema.ts";
import { useOnAnswer } from "../../shared/api/context.ts";
import { handInOf } from "../../shared/api/outbox.ts";
import { goTo } from "../../shared/frame/route.ts";

/** Goes to the result of each hand-in. The form cannot, since one that waited for a connection may outlive it. */
export function useShowResults(): void {
  useOnAnswer(({ write, reply }) => {
    // A learner who is signing out has a question to answer first.
    if (!reply || !handInOf(write) || document.querySelector("dialog[open]")) return;
    const { evaluation } = reply as EventReply;
    if (evaluation) goTo("result", evaluation.id);
    else goTo("now");
  });
}

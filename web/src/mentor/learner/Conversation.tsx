import { t } from "i18next";
import type { VNode } from "preact";
import type { Learner, Message, Turn } from "../../../../client/schema.ts";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { Dialogue } from "../parts/Dialogue.tsx";
import { useFirstFew } from "../parts/useFirstFew.tsx";
import { useMessages } from "../queries.ts";

/** What a learner has asked support, and all that support and staff have written to them. */
export function Conversation({ learner }: { learner: Learner }): VNode {
  const query = useMessages(learner.learnerId);
  const turns = query.data?.flatMap(turnsOf) ?? [];
  const [latest, more] = useFirstFew(turns.toReversed(), { label: t("console.earlier") });
  return (
    <>
      {more}
      <Loaded from={query}>{() => <Dialogue turns={latest.toReversed()} learnerName={learner.profile.name} />}</Loaded>
    </>
  );
}

function turnsOf({ kind, from, question, text, at }: Message): Turn[] {
  if (from) return [{ from: "mentor", by: from, text, at }];
  if (kind !== "support") return [];
  const answer: Turn = { from: "agent", text, at };
  return question ? [{ from: "learner", text: question, at }, answer] : [answer];
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Learner, Message, Turn } from "../../../../client/schema.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { Dialogue } from "../parts/Dialogue.tsx";
import { useMessages } from "../queries.ts";

const TURNS_AT_A_TIME = 8;

/** What a learner has asked support, and all that support and staff have written to them. */
export function Conversation({ learner }: { learner: Learner }): VNode {
  const [count, setCount] = useState(TURNS_AT_A_TIME);
  const query = useMessages(learner.learnerId);
  const turns = query.data?.flatMap(turnsOf) ?? [];
  return (
    <>
      {turns.length > count && <Button onClick={() => setCount(count + TURNS_AT_A_TIME)}>{t("console.earlier")}</Button>}
      <Loaded from={query}>{() => <Dialogue turns={turns.slice(-count)} learnerName={learner.profile.name} />}</Loaded>
    </>
  );
}

function turnsOf({ kind, from, question, text, at }: Message): Turn[] {
  if (from) return [{ from: "mentor", by: from, text, at }];
  if (kind !== "support") return [];
  const answer: Turn = { from: "agent", text, at };
  return question ? [{ from: "learner", text: question, at }, answer] : [answer];
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Unanswered } from "../../../../client/schema.ts";
import { formatAgo, joinFacts } from "../../shared/language/format.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { Panel } from "../insights/Panel.tsx";
import { useFirstFew } from "../parts/useFirstFew.tsx";
import { EntryForm } from "./EntryForm.tsx";
import { useUnanswered } from "./queries.ts";

/** The questions that support passed on to a mentor, in groups that one answer would settle. */
export function UnansweredPanel(): VNode {
  const query = useUnanswered();
  const [shown, more] = useFirstFew(query.data ?? []);
  return (
    <Loaded from={query}>
      {() => (
        <Panel title={t("insights.topics")} empty={t("knowledge.allAnswered")} footer={more}>
          {shown.map((group) => (
            <Group key={group.questions[0]} group={group} />
          ))}
        </Panel>
      )}
    </Loaded>
  );
}

function Group({ group: { questions, learners, lastAskedAt } }: { group: Unanswered }): VNode {
  const [isAnswering, setIsAnswering] = useState(false);
  const [question = "", ...otherWordings] = questions;
  return (
    <li class={layout.tightStack}>
      <strong dir="auto">{question}</strong>
      {otherWordings.length > 0 && (
        <List look="bullets">
          {otherWordings.map((wording) => (
            <li key={wording} dir="auto">
              {wording}
            </li>
          ))}
        </List>
      )}
      <div class={layout.wrappingSpread}>
        <span class={typography.muted}>{joinFacts(t("insights.learners", { count: learners }), formatAgo(lastAskedAt))}</span>
        {!isAnswering && (
          <Button quiet label={`${t("knowledge.write")}: ${question}`} onClick={() => setIsAnswering(true)}>
            {t("knowledge.write")}
          </Button>
        )}
      </div>
      {isAnswering && <EntryForm start={{ question, answer: "" }} onClose={() => setIsAnswering(false)} />}
    </li>
  );
}

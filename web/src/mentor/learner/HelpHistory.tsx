import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course } from "../../../../client/schema.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { useEvents, useMessages } from "../queries.ts";
import { HelpEntry, isHelpEvent } from "./HelpEntry.tsx";

const ENTRIES_AT_A_TIME = 10;

interface Props {
  learner: string;
  course: Course;
  linkTo(evaluationId: string): string;
}

/** The help that a learner has asked for, newest first. */
export function HelpHistory({ learner, course, linkTo }: Props): VNode {
  const [count, setCount] = useState(ENTRIES_AT_A_TIME);
  const eventsQuery = useEvents(learner, isHelpEvent);
  const messages = useMessages(learner).data ?? [];
  return (
    <Section title={t("helpEvent.title")}>
      <Loaded from={eventsQuery}>
        {(events) => (
          <>
            {events.length === 0 && <p class={typography.muted}>{t("insights.nothingYet")}</p>}
            <List look="ruled" ordered>
              {events
                .slice(-count)
                .toReversed()
                .map((event) => (
                  <HelpEntry key={event.id} event={event} course={course} messages={messages} linkTo={linkTo} />
                ))}
            </List>
            {events.length > count && <Button onClick={() => setCount(count + ENTRIES_AT_A_TIME)}>{t("page.more")}</Button>}
          </>
        )}
      </Loaded>
    </Section>
  );
}

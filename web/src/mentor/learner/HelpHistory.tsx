import { t } from "i18next";
import type { VNode } from "preact";
import type { Course } from "../../../../client/schema.ts";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { useFirstFew } from "../parts/useFirstFew.tsx";
import { useEvents, useMessages } from "../queries.ts";
import { HelpEntry, isHelpEvent } from "./HelpEntry.tsx";

interface Props {
  learner: string;
  course: Course;
  linkTo(evaluationId: string): string;
}

/** The help that a learner has asked for, newest first. */
export function HelpHistory({ learner, course, linkTo }: Props): VNode {
  const eventsQuery = useEvents(learner, isHelpEvent);
  const [events, more] = useFirstFew(eventsQuery.data?.toReversed() ?? []);
  const messages = useMessages(learner).data ?? [];
  return (
    <Section title={t("helpEvent.title")}>
      <Loaded from={eventsQuery}>
        {() => (
          <>
            {events.length === 0 && <p class={typography.muted}>{t("insights.nothingYet")}</p>}
            <List look="ruled" ordered>
              {events.map((event) => (
                <HelpEntry key={event.id} event={event} course={course} messages={messages} linkTo={linkTo} />
              ))}
            </List>
            {more}
          </>
        )}
      </Loaded>
    </Section>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import type { CourseItem } from "../../shared/api/paths.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import typography from "../../shared/ui/typography.module.css";
import { nameField, PROFILE_FIELDS } from "../parts/profileFields.ts";
import { useStaffName } from "../parts/useStaffName.ts";
import { useEvents } from "../queries.ts";

type Change = CourseItem<"/learners/{learner}/events">;

/** Who changed which parts of a learner's profile, newest first. */
export function ProfileChanges({ learner }: { learner: string }): VNode {
  const staffName = useStaffName();
  return (
    <Loaded from={useEvents(learner, isChange)}>
      {(changes) => (
        <List look="ruled">
          {changes.toReversed().map((change) => (
            <li key={change.id} class={typography.muted}>
              {joinFacts(formatTime(change.at), `${describeAuthor(change, staffName)}: ${describeFields(change)}`)}
            </li>
          ))}
        </List>
      )}
    </Loaded>
  );
}

function isChange(event: Change): event is Change {
  return event.type === "PROFILE_UPDATED";
}

function describeAuthor({ fromRoster, actor }: Change, staffName: (id: string) => string): string {
  if (fromRoster) return t("enrolment.byRoster");
  return actor.role === "learner"
    ? t("enrolment.byLearner")
    : t("enrolment.byStaff", { name: staffName(actor.subject ?? actor.role) });
}

function describeFields(change: Change): string {
  const data = (change.data ?? {}) as Record<string, unknown>;
  const given = PROFILE_FIELDS.filter((field) => data[field] !== undefined && data[field] !== null);
  return given.map(nameField).join(", ");
}

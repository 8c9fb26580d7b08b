import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course, LtiRefusal } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { href } from "../../shared/frame/route.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { ActionButton } from "../parts/ActionButton.tsx";
import { MoreButton } from "../parts/MoreButton.tsx";
import { taskTitle } from "../parts/tasks.ts";
import { useRefusedGrades } from "./queries.ts";

/** The grades that a platform does not have, each with the platform's own words. */
export function RefusedGrades({ course }: { course: Course }): VNode {
  const api = useApi();
  const query = useRefusedGrades();
  const [resent, setResent] = useState<number>();
  const resend = async () => {
    setResent((await api.call("post", "/lti/resends")).count);
    await query.refetch();
  };
  return (
    <>
      {resent !== undefined && <Notice announce="status">{t("lti.resent", { number: resent })}</Notice>}
      <Loaded from={query}>
        {(refusals) =>
          refusals.length === 0 ? (
            resent === undefined && <p>{t("lti.allArrived")}</p>
          ) : (
            <>
              <p>{t("lti.advice")}</p>
              <ActionButton onClick={resend}>{t("lti.resend")}</ActionButton>
              <List look="spaced">
                {refusals.map((refusal, i) => (
                  <Refusal key={i} refusal={refusal} course={course} />
                ))}
              </List>
              <MoreButton list={query} />
            </>
          )
        }
      </Loaded>
    </>
  );
}

function Refusal({ refusal, course }: { refusal: LtiRefusal; course: Course }): VNode {
  const { learnerId, name, taskId, scoredAt, retrying, reason } = refusal;
  return (
    <li class={layout.tightCardStack}>
      <div class={layout.wrappingSpread}>
        <a href={href("learner", learnerId)}>{name}</a>
        <Badge tone="warn">{retrying ? t("lti.retrying") : t("lti.refused")}</Badge>
      </div>
      <p>{joinFacts(taskId ? taskTitle(course, taskId) : t("lti.wholeCourse"), formatTime(scoredAt))}</p>
      <p class={typography.muted} lang="en">
        {reason}
      </p>
    </li>
  );
}

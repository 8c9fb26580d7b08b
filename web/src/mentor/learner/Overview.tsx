import { t } from "i18next";
import type { VNode } from "preact";
import type { Course, Learner } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { joinFacts } from "../../shared/language/format.ts";
import { Reviews } from "../../shared/progress/Reviews.tsx";
import { SkillMap } from "../../shared/progress/SkillMap.tsx";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Columns } from "../parts/Columns.tsx";
import { ReplyForm } from "../parts/ReplyForm.tsx";
import { StaleNotice } from "../parts/StaleNotice.tsx";
import { useLearner, useRecords } from "../queries.ts";
import { Dialogues } from "./Dialogues.tsx";
import { EnrolmentForm } from "./EnrolmentForm.tsx";
import { HelpHistory } from "./HelpHistory.tsx";
import { ObservationForm } from "./ObservationForm.tsx";
import { Timeline } from "./Timeline.tsx";

interface Props {
  learner: string;
  course: Course;
}

/** Where a learner stands, and how they came there. */
export function Overview({ learner, course }: Props): VNode {
  const query = useLearner(learner);
  return (
    <>
      <StaleNotice of={query} />
      <Loaded from={query}>{(standing) => <Standing learner={standing} course={course} />}</Loaded>
    </>
  );
}

function Standing({ learner, course }: { learner: Learner; course: Course }): VNode {
  const { learnerId, profile, group, status, task, nextAction } = learner;
  return (
    <>
      <div>
        <h1>
          {profile.name} {status !== "active" && <Badge>{t(`status.${status}`)}</Badge>}
        </h1>
        <p class={typography.muted}>{joinFacts(learnerId, profile.email, group, profile.timeZone)}</p>
      </div>
      <Notice>
        <InlineMarkdown text={joinFacts(task && `**${task.title}**`, nextAction.rationale)} />
      </Notice>
      <Records learner={learnerId} course={course}>
        <EnrolmentForm learner={learner} course={course} />
      </Records>
    </>
  );
}

/** The children go among the forms. */
function Records({ learner, course, children }: Props & { children: VNode }): VNode {
  const records = useRecords(learner);
  const linkTo = (evaluationId: string) => href("learner", learner, evaluationId);
  return (
    <Loaded from={records}>
      {({ model, evidence, decisions, reviews }) => (
        <Columns>
          <div class={layout.stack}>
            <SkillMap course={course} model={model} evidence={evidence} linkTo={linkTo} />
            <Reviews course={course} reviews={reviews} />
            <HelpHistory learner={learner} linkTo={linkTo} />
            <Dialogues learner={learner} />
          </div>
          <div class={layout.stack}>
            <ReplyForm learner={learner} />
            <ObservationForm learner={learner} course={course} />
            {children}
            <Timeline course={course} decisions={decisions} evidence={evidence} linkTo={linkTo} />
          </div>
        </Columns>
      )}
    </Loaded>
  );
}

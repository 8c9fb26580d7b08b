import { t } from "i18next";
import type { VNode } from "preact";
import type { Course } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { joinFacts } from "../../shared/language/format.ts";
import { Reviews } from "../../shared/progress/Reviews.tsx";
import { SkillMap } from "../../shared/progress/SkillMap.tsx";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Columns } from "../parts/Columns.tsx";
import { ReplyForm } from "../parts/ReplyForm.tsx";
import { useLearner, useRecords } from "../queries.ts";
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
    <Loaded from={query}>
      {({ profile, status, task, nextAction }) => (
        <>
          <h1>
            {profile.name} {status !== "active" && <Badge>{t(`status.${status}`)}</Badge>}
          </h1>
          <Notice>
            <InlineMarkdown text={joinFacts(task && `**${task.title}**`, nextAction.rationale)} />
          </Notice>
          <Records learner={learner} course={course} />
        </>
      )}
    </Loaded>
  );
}

function Records({ learner, course }: Props): VNode {
  const records = useRecords(learner);
  const linkTo = (evaluationId: string) => href("learner", learner, evaluationId);
  return (
    <Loaded from={records}>
      {({ model, evidence, decisions, reviews }) => (
        <Columns>
          <div class={layout.stack}>
            <SkillMap course={course} model={model} evidence={evidence} linkTo={linkTo} />
            <Reviews course={course} reviews={reviews} />
          </div>
          <div class={layout.stack}>
            <ReplyForm learner={learner} />
            <ObservationForm learner={learner} course={course} />
            <Timeline course={course} decisions={decisions} evidence={evidence} linkTo={linkTo} />
          </div>
        </Columns>
      )}
    </Loaded>
  );
}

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
import { ReplyForm } from "../inbox/ReplyForm.tsx";
import { Columns } from "../parts/Columns.tsx";
import { useIsGone } from "../parts/refusals.ts";
import { StaleNotice } from "../parts/StaleNotice.tsx";
import { useLearner, useRecords } from "../queries.ts";
import { Conversation } from "./Conversation.tsx";
import { Dialogues } from "./Dialogues.tsx";
import { HelpHistory } from "./HelpHistory.tsx";
import { Manage } from "./Manage.tsx";
import { Results } from "./Results.tsx";
import { Timeline } from "./Timeline.tsx";

interface Props {
  learner: string;
  course: Course;
}

/** Where a learner stands, and how they came there. */
export function Overview({ learner, course }: Props): VNode {
  const query = useLearner(learner);
  if (useIsGone(query)) return <Notice announce="status">{t("manage.gone")}</Notice>;
  return (
    <>
      <StaleNotice of={query} />
      <Loaded from={query}>{(standing) => <Standing learner={standing} course={course} />}</Loaded>
    </>
  );
}

function Standing({ learner, course }: { learner: Learner; course: Course }): VNode {
  const { learnerId, profile, group, status, task, nextAction, take = 1 } = learner;
  const address = profile.email?.toLowerCase() !== learnerId.toLowerCase() && profile.email;
  return (
    <>
      <div>
        <h1>
          {profile.name} {status !== "active" && <Badge>{t(`status.${status}`)}</Badge>}
          {learner.finished && <Badge tone="good">{t("manage.finished")}</Badge>}
        </h1>
        <p class={typography.muted}>
          {joinFacts(learnerId, address, group, profile.timeZone, take > 1 && t("retake.number", { number: take }))}
        </p>
      </div>
      {learner.mailRefused && <Notice tone="warn">{t("manage.mailRefused", { address: profile.email ?? "" })}</Notice>}
      {learner.mailOff && <Notice>{t("manage.mailOff")}</Notice>}
      <Notice>
        {t("manage.told")} <InlineMarkdown text={joinFacts(task && `**${task.title}**`, nextAction.rationale)} />
      </Notice>
      <Columns>
        <div class={layout.stack}>
          <Conversation learner={learner} />
          <ReplyForm learner={learnerId} />
        </div>
        <Manage learner={learner} course={course} />
      </Columns>
      <Records learner={learnerId} course={course} />
    </>
  );
}

function Records({ learner, course }: Props): VNode {
  const records = useRecords(learner);
  const linkTo = (evaluationId: string) => href("learner", learner, evaluationId);
  return (
    <Loaded from={records}>
      {({ model, evidence, results, decisions, reviews }) => (
        <Columns>
          <div class={layout.stack}>
            <SkillMap course={course} model={model} evidence={evidence} results={results} linkTo={linkTo} />
            <Reviews course={course} reviews={reviews} />
            <HelpHistory learner={learner} course={course} linkTo={linkTo} />
            <Dialogues learner={learner} course={course} />
          </div>
          <div class={layout.stack}>
            <Results results={results} course={course} linkTo={linkTo} />
            <Timeline course={course} model={model} decisions={decisions} evidence={evidence} linkTo={linkTo} />
          </div>
        </Columns>
      )}
    </Loaded>
  );
}

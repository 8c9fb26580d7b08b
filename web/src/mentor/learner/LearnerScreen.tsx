import { t } from "i18next";
import type { VNode } from "preact";
import { href } from "../../shared/frame/route.ts";
import { Grading } from "../grading/Grading.tsx";
import { useLearner } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { Overview } from "./Overview.tsx";

/** One learner, or one piece of their work if the address names it. */
export default function LearnerScreen({ course, params }: ScreenProps): VNode {
  const [learner = "", evaluationId] = params;
  if (!evaluationId) return <Overview key={learner} learner={learner} course={course} />;
  return (
    <>
      <WhoseWork learner={learner} />
      <Grading learner={learner} evaluationId={evaluationId} diagnosticId={course.diagnostic} />
    </>
  );
}

function WhoseWork({ learner }: { learner: string }): VNode {
  const name = useLearner(learner).data?.profile.name;
  return (
    <h1>
      <a href={href("learner", learner)}>← {name ?? t("cohort.learner")}</a>
    </h1>
  );
}

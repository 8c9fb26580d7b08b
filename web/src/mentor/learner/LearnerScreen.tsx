import type { VNode } from "preact";
import { href } from "../../shared/frame/route.ts";
import { Grading } from "../grading/Grading.tsx";
import type { ScreenProps } from "../screens.ts";
import { Overview } from "./Overview.tsx";

/** One learner, or one piece of their work if the address names it. */
export default function LearnerScreen({ course, params }: ScreenProps): VNode {
  const [learner = "", evaluationId] = params;
  if (!evaluationId) return <Overview key={learner} learner={learner} course={course} />;
  return (
    <>
      <h1>
        <a href={href("learner", learner)}>← {learner}</a>
      </h1>
      <Grading learner={learner} evaluationId={evaluationId} diagnosticId={course.diagnostic} />
    </>
  );
}

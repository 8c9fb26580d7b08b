import type { VNode } from "preact";
import type { Course, Learner } from "../../../client/schema.ts";
import { Loaded } from "../shared/forms.tsx";
import { href, useApi, useResource } from "../shared/hooks.ts";
import { Reviews } from "../shared/Reviews.tsx";
import { SkillMap } from "../shared/SkillMap.tsx";
import { t } from "./words.ts";

export function Progress({ me, course }: { me: Learner; course: Course }): VNode {
  const api = useApi();
  const record = useResource("progress", me.revision, () =>
    Promise.all([
      api.get("/learners/{learner}/model"),
      api.all("/learners/{learner}/evidence"),
      api.all("/learners/{learner}/reviews"),
    ]),
  );
  return (
    <Loaded from={record}>
      {([model, evidence, reviews]) => (
        <>
          <h1>{t("skills")}</h1>
          <SkillMap course={course} model={model} evidence={evidence} linkTo={(id) => href("result", id)} />
          <Reviews course={course} reviews={reviews} />
        </>
      )}
    </Loaded>
  );
}

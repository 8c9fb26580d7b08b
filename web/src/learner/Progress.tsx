import type { VNode } from "preact";
import { Loaded } from "../shared/forms.tsx";
import { href, useApi, useResource } from "../shared/hooks.ts";
import { Reviews } from "../shared/Reviews.tsx";
import { SkillMap } from "../shared/SkillMap.tsx";
import type { Course, Evidence, Learner, Model, Review } from "../shared/types.ts";
import { t } from "./words.ts";

export function Progress({ me, course }: { me: Learner; course: Course }): VNode {
  const api = useApi();
  const path = api.learnerPath();
  const record = useResource("progress", me.revision, () =>
    Promise.all([api.get<Model>(`${path}/model`), api.all<Evidence>(`${path}/evidence`), api.all<Review>(`${path}/reviews`)]),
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

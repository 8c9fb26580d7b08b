import { t } from "i18next";
import type { VNode } from "preact";
import type { Evidence } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { Reviews } from "../../shared/progress/Reviews.tsx";
import { SkillMap } from "../../shared/progress/SkillMap.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { useProgress, useResults } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";

export default function ProgressScreen({ me, course }: ScreenProps): VNode {
  const progress = useProgress();
  const results = useResults().data;
  const isOfThisTake = ({ at }: Evidence) => !me.retakenAt || Date.parse(at) >= Date.parse(me.retakenAt);
  return (
    <Loaded from={progress}>
      {({ model, evidence, reviews }) => (
        <>
          <h1>{t("skills.title")}</h1>
          <SkillMap
            course={course}
            model={model}
            evidence={evidence.filter(isOfThisTake)}
            results={results}
            linkTo={(id) => href("result", id)}
          />
          <Reviews course={course} reviews={reviews} />
        </>
      )}
    </Loaded>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { href } from "../../shared/frame/route.ts";
import { Reviews } from "../../shared/progress/Reviews.tsx";
import { SkillMap } from "../../shared/progress/SkillMap.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { useProgress, useResults } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";

export default function ProgressScreen({ course }: ScreenProps): VNode {
  const progress = useProgress();
  const results = useResults().data;
  return (
    <Loaded from={progress}>
      {({ model, evidence, reviews }) => (
        <>
          <h1>{t("skills.title")}</h1>
          <SkillMap course={course} model={model} evidence={evidence} results={results} linkTo={(id) => href("result", id)} />
          <Reviews course={course} reviews={reviews} />
        </>
      )}
    </Loaded>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { href } from "../../shared/frame/route.ts";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { MoreButton } from "../parts/MoreButton.tsx";
import { useIsOwner } from "../parts/useIsOwner.ts";
import { useCohort } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { HeatMap } from "./HeatMap.tsx";
import { LearnerFilters, NoLearners, useLearnerFilters } from "./LearnerFilters.tsx";

export default function CohortScreen({ course }: ScreenProps): VNode {
  const isOwner = useIsOwner();
  const { filters, bind } = useLearnerFilters();
  const cohort = useCohort(filters);
  const nobody = <NoLearners search={filters.q} />;
  return (
    <>
      <div class={layout.wrappingSpread}>
        <h1>{t("mentorTab.cohort")}</h1>
        {isOwner && <a href={href("enrol")}>{t("mentorTab.enrol")}</a>}
      </div>
      <LearnerFilters bind={bind} />
      {!filters.q && <p class={typography.muted}>{t("cohort.help")}</p>}
      <Loaded from={cohort}>{(rows) => (rows.length > 0 ? <HeatMap course={course} rows={rows} /> : nobody)}</Loaded>
      <MoreButton list={cohort} />
    </>
  );
}

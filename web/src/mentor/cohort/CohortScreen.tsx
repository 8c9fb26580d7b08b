import { t } from "i18next";
import type { VNode } from "preact";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { GroupSelect } from "../parts/GroupSelect.tsx";
import { MoreButton } from "../parts/MoreButton.tsx";
import { useFilters } from "../parts/usePlace.ts";
import { useCohort } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { HeatMap } from "./HeatMap.tsx";

export default function CohortScreen({ course }: ScreenProps): VNode {
  const { values, bind } = useFilters({ group: "" });
  const cohort = useCohort(values.group);
  return (
    <>
      <h1>{t("mentorTab.cohort")}</h1>
      <p class={typography.muted}>{t("cohort.help")}</p>
      <div class={layout.row}>
        <GroupSelect {...bind("group")} />
      </div>
      <Loaded from={cohort}>{(rows) => <HeatMap course={course} rows={rows} />}</Loaded>
      <MoreButton list={cohort} />
    </>
  );
}

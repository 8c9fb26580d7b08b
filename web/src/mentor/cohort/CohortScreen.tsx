import { t } from "i18next";
import type { VNode } from "preact";
import { Field } from "../../shared/forms/Field.tsx";
import { href } from "../../shared/frame/route.ts";
import { Empty } from "../../shared/ui/Empty.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { GroupSelect } from "../parts/GroupSelect.tsx";
import { MoreButton } from "../parts/MoreButton.tsx";
import { useFilters } from "../parts/usePlace.ts";
import { useIsOwner } from "../parts/useRole.ts";
import { useSettled } from "../parts/useSettled.ts";
import { useCohort } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import styles from "./CohortScreen.module.css";
import { HeatMap } from "./HeatMap.tsx";

export default function CohortScreen({ course }: ScreenProps): VNode {
  const isOwner = useIsOwner();
  const { values, bind } = useFilters({ q: "", group: "" });
  const q = useSettled(values.q.trim());
  const cohort = useCohort({ q, group: values.group });
  const nobody = <Empty announce="status">{q ? t("cohort.noMatch") : t("cohort.empty")}</Empty>;
  return (
    <>
      <div class={layout.wrappingSpread}>
        <h1>{t("mentorTab.cohort")}</h1>
        {isOwner && <a href={href("enrol")}>{t("mentorTab.enrol")}</a>}
      </div>
      <div class={styles.filters}>
        <Field label={t("cohort.search")} {...bind("q")} />
        <GroupSelect {...bind("group")} />
      </div>
      {!q && <p class={typography.muted}>{t("cohort.help")}</p>}
      <Loaded from={cohort}>{(rows) => (rows.length > 0 ? <HeatMap course={course} rows={rows} /> : nobody)}</Loaded>
      <MoreButton list={cohort} />
    </>
  );
}

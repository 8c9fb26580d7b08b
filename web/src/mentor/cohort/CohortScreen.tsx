import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../../shared/forms/Field.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { MoreButton } from "../parts/MoreButton.tsx";
import { useCohort } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { HeatMap } from "./HeatMap.tsx";

export default function CohortScreen({ course }: ScreenProps): VNode {
  const [group, setGroup] = useState("");
  const cohort = useCohort(group);
  return (
    <>
      <h1>{t("mentorTab.cohort")}</h1>
      <p class={typography.muted}>{t("cohort.help")}</p>
      <div class={layout.row}>
        <Field label={t("console.group")} value={group} onInput={setGroup} />
      </div>
      <Loaded from={cohort}>{(rows) => <HeatMap course={course} rows={rows} />}</Loaded>
      <MoreButton list={cohort} />
    </>
  );
}

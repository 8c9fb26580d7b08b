import { t } from "i18next";
import type { VNode } from "preact";
import type { CohortRow, Course } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { byId } from "../../shared/questions/byId.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { indicatorsOf } from "../parts/indicators.ts";
import { useReturnTo } from "../parts/usePlace.ts";
import { LearnerTable } from "./LearnerTable.tsx";

/** Each learner's level in each skill. */
export function HeatMap({ course, rows }: { course: Course; rows: CohortRow[] }): VNode {
  const indicators = indicatorsOf(course);
  return (
    <LearnerTable columns={indicators}>
      {rows.map((row) => (
        <tr key={row.learnerId}>
          <th scope="row">
            <NameAndConcerns row={row} />
          </th>
          {indicators.map(({ id }) => (
            <td key={id} data-level={byId(row.levels, id)}>
              {byId(row.levels, id) ?? "·"}
            </td>
          ))}
        </tr>
      ))}
    </LearnerTable>
  );
}

function NameAndConcerns({ row }: { row: CohortRow }): VNode {
  return (
    <div class={layout.row}>
      <a {...useReturnTo(row.learnerId)} href={href("learner", row.learnerId)}>
        {row.name}
      </a>
      {row.status && row.status !== "active" && <Badge>{t(`status.${row.status}`)}</Badge>}
      {row.group && <span class={typography.muted}>{row.group}</span>}
      {row.mailRefused && <Badge tone="warn">{t("cohort.mailRefused")}</Badge>}
      {row.concerns?.map((concern) => (
        <Badge key={concern} tone="warn">
          {t(`concern.${concern}`)}
        </Badge>
      ))}
    </div>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Overview } from "../../../../client/schema.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Bar } from "../parts/Bar.tsx";
import styles from "../parts/plots.module.css";

/** A longer course starts with this many units, from the first that someone is in. */
const UNITS_SHOWN = 12;
const SHADES = ["done", "current", "ahead"] as const;

/** How many of the class are past each unit, and how many are in it. */
export function UnitsPlot({ overview: { units, learners, beforeUnits } }: { overview: Overview }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const firstInUse = units.findIndex(({ current }) => current > 0);
  const first = Math.max(0, Math.min(firstInUse, units.length - UNITS_SHOWN));
  const shown = showsAll ? units : units.slice(first, first + UNITS_SHOWN);
  return (
    <>
      <p class={`${layout.row} ${typography.muted} ${styles.legend}`}>
        {SHADES.map((shade) => (
          <span key={shade}>
            <i class={styles[shade]} />
            {t(`unitShade.${shade}`)}
          </span>
        ))}
      </p>
      <List look="spaced" ordered>
        {shown.map(({ id, title, done, current }) => (
          <li key={id}>
            <div class={layout.wrappingSpread}>
              <InlineMarkdown text={title} />
              <span class={typography.muted}>{t("today.unitCounts", { done, current })}</span>
            </div>
            <Bar total={learners.total - learners.withdrawn} done={done} current={current} />
          </li>
        ))}
      </List>
      {shown.length < units.length && (
        <Button onClick={() => setShowsAll(true)}>{t("today.allUnits", { number: units.length })}</Button>
      )}
      {beforeUnits > 0 && <p class={typography.muted}>{t("today.beforeUnits", { number: beforeUnits })}</p>}
    </>
  );
}

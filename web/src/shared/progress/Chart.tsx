import { t } from "i18next";
import type { VNode } from "preact";
import type { Point } from "../../../../client/schema.ts";
import { formatDay, formatPercent } from "../language/format.ts";
import { flatText } from "../markdown/parse.ts";
import { InlineMarkdown } from "../ui/Markdown.tsx";
import styles from "./Chart.module.css";

// The picture is 240 by 94. These are the edges of the plot within it, which leave room for the labels.
const LEFT = 34;
const RIGHT = 234;
const TOP = 8;
const BOTTOM = 76;
const DAYS_BASELINE = 90;
const GRID_LINES = [0, 0.5, 1];

/** How the estimate of one competency moved over time. */
export function Chart({ title, series }: { title: string; series: Point[] }): VNode | null {
  const first = series.at(0);
  const last = series.at(-1);
  if (!first || !last) return null;

  const startMs = Date.parse(first.at);
  const spanMs = Math.max(1, Date.parse(last.at) - startMs);
  const x = (at: string) => LEFT + ((RIGHT - LEFT) * (Date.parse(at) - startMs)) / spanMs;
  const y = (estimate: number) => BOTTOM - (BOTTOM - TOP) * estimate;
  const description = t("reviews.chart", {
    title: flatText(title),
    from: formatPercent(first.estimate),
    to: formatPercent(last.estimate),
  });

  return (
    <figure class={styles.chart}>
      <figcaption>
        <InlineMarkdown text={title} />
      </figcaption>
      <svg viewBox="0 0 240 94" role="img" aria-label={description}>
        {GRID_LINES.map((share) => (
          <g key={share}>
            <line x1={LEFT} x2={RIGHT} y1={y(share)} y2={y(share)} />
            <text x={LEFT - 4} y={y(share) + 3} text-anchor="end">
              {formatPercent(share)}
            </text>
          </g>
        ))}
        <polyline points={series.map((point) => `${x(point.at)},${y(point.estimate)}`).join(" ")} />
        <text x={LEFT} y={DAYS_BASELINE}>
          {formatDay(first.at)}
        </text>
        <text x={RIGHT} y={DAYS_BASELINE} text-anchor="end">
          {formatDay(last.at)}
        </text>
      </svg>
    </figure>
  );
}

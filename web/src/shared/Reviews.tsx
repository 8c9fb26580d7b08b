import type { VNode } from "preact";
import type { Course, Review } from "../../../client/schema.ts";
import { day, percent, when } from "./i18n.ts";
import { Markdown } from "./Markdown.tsx";
import { t } from "./words.ts";

type Series = Review["competencies"][number]["series"];

function Chart({ title, series }: { title: string; series: Series }): VNode | null {
  const [first, last] = [series[0], series.at(-1)];
  if (!first || !last) return null;
  const span = Math.max(1, Date.parse(last.at) - Date.parse(first.at));
  const x = (at: string) => 34 + (200 * (Date.parse(at) - Date.parse(first.at))) / span;
  const y = (estimate: number) => 76 - 68 * estimate;
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <svg viewBox="0 0 240 94" role="img" aria-label={t("chart", title, percent(first.estimate), percent(last.estimate))}>
        {[0, 0.5, 1].map((share) => (
          <g key={share}>
            <line x1={34} x2={234} y1={y(share)} y2={y(share)} />
            <text x={30} y={y(share) + 3} text-anchor="end">
              {percent(share)}
            </text>
          </g>
        ))}
        <polyline points={series.map((point) => `${x(point.at)},${y(point.estimate)}`).join(" ")} />
        <text x={34} y={90}>
          {day(first.at)}
        </text>
        <text x={234} y={90} text-anchor="end">
          {day(last.at)}
        </text>
      </svg>
    </figure>
  );
}

export function Reviews({ course, reviews }: { course: Course; reviews: Review[] }): VNode {
  return (
    <section class="stack">
      <h2>{t("reviews")}</h2>
      {reviews.length === 0 && <p class="empty">{t("noReviews")}</p>}
      {reviews.toReversed().map((review, n) => (
        <details key={review.id} class="card" open={n === 0}>
          <summary>{when(review.at)}</summary>
          <Markdown text={review.summary} />
          <div class="charts">
            {review.competencies.map(({ id, series }) => (
              <Chart
                key={id}
                title={course.competencies.find((competency) => competency.id === id)?.title ?? id}
                series={series}
              />
            ))}
          </div>
        </details>
      ))}
    </section>
  );
}

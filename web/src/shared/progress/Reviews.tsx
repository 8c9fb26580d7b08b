import { t } from "i18next";
import type { VNode } from "preact";
import type { Course, Review } from "../../../../client/schema.ts";
import { formatTime } from "../language/format.ts";
import { Empty } from "../ui/Empty.tsx";
import layout from "../ui/layout.module.css";
import { Markdown } from "../ui/Markdown.tsx";
import { Chart } from "./Chart.tsx";
import styles from "./Reviews.module.css";

/** A learner's reviews, with the newest on top and unfolded. */
export function Reviews({ course, reviews }: { course: Course; reviews: Review[] }): VNode {
  const titles = new Map(course.competencies.map(({ id, title }) => [id, title]));
  return (
    <section class={layout.stack}>
      <h2>{t("reviews.title")}</h2>
      {reviews.length === 0 && <Empty>{t("reviews.none")}</Empty>}
      {reviews.toReversed().map((review, index) => (
        <details key={review.id} class={layout.card} open={index === 0}>
          <summary>{formatTime(review.at)}</summary>
          <Markdown text={review.summary} />
          <div class={styles.charts}>
            {review.competencies.map(({ id, series }) => (
              <Chart key={id} title={titles.get(id) ?? id} series={series} />
            ))}
          </div>
        </details>
      ))}
    </section>
  );
}

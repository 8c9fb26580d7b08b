import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import styles from "./LearnerTable.module.css";

interface Props {
  /** The skills or the tasks that head the columns after the learner's name. */
  columns: { id: string; title: string }[];
  /** A row for each learner. */
  children: ComponentChildren;
}

/** A table of learners, which scrolls sideways when it has many columns. */
export function LearnerTable({ columns, children }: Props): VNode {
  return (
    <div class={styles.scroller}>
      <table class={styles.table}>
        <thead>
          <tr>
            <th scope="col">{t("cohort.learner")}</th>
            {columns.map(({ id, title }) => (
              <th key={id} scope="col">
                <InlineMarkdown text={title} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

import { t } from "i18next";
import type { ComponentChild, VNode } from "preact";
import type { Criterion, DraftReview, Note } from "../../../client/schema.ts";
import { QuotedNote } from "../notes/NoteCard.tsx";
import { Badge } from "../shared/ui/Badge.tsx";
import { List } from "../shared/ui/List.tsx";
import layout from "../shared/ui/layout.module.css";
import { InlineMarkdown, Markdown } from "../shared/ui/Markdown.tsx";
import typography from "../shared/ui/typography.module.css";

export interface ReviewProps {
  review: DraftReview;
  /** Without it, a criterion is named by its id. */
  rubric?: Criterion[];
  besideNote?(note: Note): ComponentChild;
}

/** Feedback on a draft: how it stands against each criterion, and notes on its passages. */
export function Review({ review: { criteria, notes }, rubric, besideNote }: ReviewProps): VNode {
  return (
    <>
      <List look="ruled">
        {criteria.map(({ id, met, comment }) => (
          <li key={id} class={layout.tightStack}>
            <p>
              <Verdict met={met} />{" "}
              <InlineMarkdown authored text={rubric?.find((criterion) => criterion.id === id)?.text ?? id} />
            </p>
            {comment && <Markdown text={comment} />}
          </li>
        ))}
      </List>
      {notes.map((note, index) => (
        <QuotedNote key={index} note={note}>
          {besideNote?.(note)}
        </QuotedNote>
      ))}
      <p class={typography.muted}>{t("talk.noMarks")}</p>
    </>
  );
}

function Verdict({ met }: { met: boolean | null }): VNode {
  if (met === null) return <Badge>{t("talk.unchecked")}</Badge>;
  return met ? <Badge tone="good">{t("talk.met")}</Badge> : <Badge tone="warn">{t("talk.unmet")}</Badge>;
}

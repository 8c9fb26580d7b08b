import { t } from "i18next";
import type { VNode } from "preact";
import type { Evaluation } from "../../../../client/schema.ts";
import { List } from "../../shared/ui/List.tsx";
import { Markdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import { Criteria } from "../../shared/work/Criteria.tsx";

export function Feedback({ feedback }: Pick<Evaluation, "feedback">): VNode {
  return (
    <Section title={t("result.feedback")}>
      {feedback.wentWell && <p>{feedback.wentWell}</p>}
      <List look="bullets">
        {feedback.issues.map(({ text }) => (
          <li key={text}>
            <Markdown text={text} />
          </li>
        ))}
      </List>
      <Markdown text={`${feedback.why ?? ""} ${feedback.next ?? ""}`} />
      {feedback.comment && (
        <Notice>
          <strong>{t("speaker.mentor")}</strong>
          <Markdown text={feedback.comment} />
        </Notice>
      )}
      {feedback.criteria && (
        <details>
          <summary>{t("result.checkedFor")}</summary>
          <Criteria texts={feedback.criteria} />
        </details>
      )}
    </Section>
  );
}

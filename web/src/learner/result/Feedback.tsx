import { t } from "i18next";
import type { VNode } from "preact";
import type { Evaluation } from "../../../../client/schema.ts";
import { Markdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import { Criteria } from "../../shared/work/Criteria.tsx";
import { HelpCard } from "../../shared/work/HelpCard.tsx";
import { isMadeUp } from "../../shared/work/madeUp.ts";
import { LessonLink } from "../help/LessonLink.tsx";

export function Feedback({ work: { taskId, feedback, marks } }: { work: Evaluation }): VNode {
  // An issue that is a mark's advice is shown with that mark, beside the answer that it is about.
  const otherIssues = feedback.issues.filter(({ about }) => !marks.some(({ id, advice }) => id === about && advice));
  return (
    <Section title={t("result.feedback")}>
      {feedback.wentWell && <p>{feedback.wentWell}</p>}
      {otherIssues.map(({ text, lesson }) => (
        <HelpCard key={text} label={t("help.advice")} text={text}>
          <LessonLink place={lesson} />
        </HelpCard>
      ))}
      <Markdown text={`${feedback.why ?? ""} ${feedback.next ?? ""}`} />
      {feedback.comment && (
        <Notice>
          <strong>{t("speaker.mentor")}</strong>
          <Markdown typed text={feedback.comment} />
        </Notice>
      )}
      {feedback.criteria && !isMadeUp(taskId) && (
        <details>
          <summary>{t("result.checkedFor")}</summary>
          <Criteria texts={feedback.criteria} />
        </details>
      )}
    </Section>
  );
}

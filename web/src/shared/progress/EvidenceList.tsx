import { t } from "i18next";
import type { VNode } from "preact";
import type { Evaluation, Evidence } from "../../../../client/schema.ts";
import { formatPercent, formatTime, joinFacts } from "../language/format.ts";
import { List } from "../ui/List.tsx";
import { InlineMarkdown } from "../ui/Markdown.tsx";
import typography from "../ui/typography.module.css";

interface Props {
  indicatorId: string;
  /** All of the learner's evidence, oldest first. */
  evidence: Evidence[];
  results?: Evaluation[];
  linkTo(evaluationId: string): string;
}

/** The evidence on one skill, newest first. */
export function EvidenceList({ indicatorId, evidence, results = [], linkTo }: Props): VNode {
  const pieces = evidence.filter((piece) => piece.indicator === indicatorId).toReversed();
  if (pieces.length === 0) return <p class={typography.muted}>{t("skills.noEvidence")}</p>;
  const superseded = new Set(evidence.map((piece) => piece.supersedes));
  const resultsById = new Map(results.map((work) => [work.id, work]));
  return (
    <List look="plain">
      {pieces.map((piece) => {
        const name = <InlineMarkdown text={nameOf(piece, resultsById.get(piece.evaluationId ?? ""))} />;
        const isScored = piece.kind !== "reflection" && piece.kind !== "skipped";
        const facts = joinFacts(
          isScored && formatPercent(piece.score),
          formatTime(piece.at),
          !piece.independent && t("skills.dependent"),
          piece.withdrawn && t("skills.withdrawn"),
          superseded.has(piece.id) && t("skills.superseded"),
        );
        return (
          <li key={piece.id}>
            {piece.evaluationId ? <a href={linkTo(piece.evaluationId)}>{name}</a> : name}{" "}
            <span class={typography.verbatim}>{piece.note}</span>
            <p class={typography.muted}>{facts}</p>
          </li>
        );
      })}
    </List>
  );
}

/** Names a piece by its task and its question, or by its kind where it has no question. */
function nameOf({ kind, questionId }: Evidence, work: Evaluation | undefined): string {
  const number = kind === "project" ? 0 : (work?.marks.findIndex(({ id }) => id === questionId) ?? -1) + 1;
  const saysKind = number === 0 || kind === "skipped";
  return joinFacts(work?.title, number && t("question.number", { number }), saysKind && t(`evidenceKind.${kind}`));
}

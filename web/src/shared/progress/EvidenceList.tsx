import { t } from "i18next";
import type { VNode } from "preact";
import type { Evidence } from "../../../../client/schema.ts";
import { formatPercent, formatTime, joinFacts } from "../language/format.ts";
import { List } from "../ui/List.tsx";
import typography from "../ui/typography.module.css";

interface Props {
  indicatorId: string;
  /** All of the learner's evidence, oldest first. */
  evidence: Evidence[];
  linkTo(evaluationId: string): string;
}

/** The evidence on one skill, newest first. */
export function EvidenceList({ indicatorId, evidence, linkTo }: Props): VNode {
  const pieces = evidence.filter((piece) => piece.indicator === indicatorId).toReversed();
  if (pieces.length === 0) return <p class={typography.muted}>{t("skills.noEvidence")}</p>;
  const superseded = new Set(evidence.map((piece) => piece.supersedes));
  return (
    <List look="plain">
      {pieces.map((piece) => {
        const kind = t(`evidenceKind.${piece.kind}`);
        const facts = joinFacts(
          formatTime(piece.at),
          !piece.independent && t("skills.dependent"),
          superseded.has(piece.id) && t("skills.superseded"),
        );
        return (
          <li key={piece.id}>
            {piece.evaluationId ? <a href={linkTo(piece.evaluationId)}>{kind}</a> : kind}{" "}
            {piece.kind !== "reflection" && formatPercent(piece.score)} <span class={typography.verbatim}>{piece.note}</span>{" "}
            <span class={typography.muted}>{facts}</span>
          </li>
        );
      })}
    </List>
  );
}

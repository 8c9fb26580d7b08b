import { t } from "i18next";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Evaluation, Explanation, Signal, TicketDetail } from "../../../../client/schema.ts";
import { formatPercent, formatTime, joinFacts } from "../../shared/language/format.ts";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { isRefusal } from "../parts/refusals.ts";
import { Comparison, type Text } from "./Comparison.tsx";
import { sharedRuns } from "./overlap.ts";
import { useDoubted, useEarlierWork } from "./queries.ts";

/** Why a project may not be a learner's own: the texts side by side, and what the learner said of theirs. */
export function Doubt({ detail, evaluationId }: { detail: TicketDetail; evaluationId: string }): VNode {
  const { ticket, examples = [], explanation } = detail;
  const { learnerId, learnerName, signals = [] } = ticket;
  const doubted = useDoubted(learnerId, evaluationId);
  return (
    <>
      <Loaded from={doubted}>
        {({ work, text, given }) => {
          const own = { title: joinFacts(learnerName, formatTime(work.at)), text };
          const context = { work, own, given, examples };
          return signals.map((signal, index) => <Reason key={index} signal={signal} {...context} />);
        }}
      </Loaded>
      <Explained explanation={explanation} />
    </>
  );
}

interface ReasonProps {
  signal: Signal;
  work: Evaluation;
  own: Text;
  /** What the task gives every learner, which is never marked as shared. */
  given: string;
  examples: string[];
}

function Reason(props: ReasonProps): VNode {
  const { signal, own, given, examples } = props;
  const percent = formatPercent(signal.share ?? 0);
  if (signal.learnerId) return <LearnerSource {...props} learner={signal.learnerId} />;
  if (signal.source === "example") {
    const texts = examples.map((text) => ({ title: t("task.example"), text }));
    return <Closest title={t("authorship.inExample", { percent })} own={own} given={given} texts={texts} />;
  }
  const reason = signal.skill ? t("authorship.contradicts", { skill: signal.skill }) : t("authorship.inUnseen", { percent });
  return <Comparison title={reason} own={own} />;
}

function LearnerSource({ signal, work, own, given, learner }: ReasonProps & { learner: string }): VNode {
  const earlier = useEarlierWork(learner, work);
  const percent = formatPercent(signal.share ?? 0);
  if (isRefusal(earlier.error, "learner_not_found", "forbidden")) {
    return <Comparison title={t("authorship.inUnseen", { percent })} own={own} />;
  }
  return (
    <Loaded from={earlier}>
      {({ name, attempts }) => {
        const texts = attempts.map(({ at, text }) => ({ title: joinFacts(name, formatTime(at)), text }));
        return <Closest title={t("authorship.inWorkOf", { percent, name })} own={own} given={given} texts={texts} />;
      }}
    </Loaded>
  );
}

/** Compares the work with whichever of some texts it shares most with. */
function Closest({ title, own, given, texts }: { title: string; own: Text; given: string; texts: Text[] }): VNode {
  const [closest] = useMemo(() => {
    const compared = texts.map((source) => ({ source, shared: sharedRuns(own.text, source.text, given) }));
    return compared.sort((a, b) => b.shared.size - a.shared.size);
  }, [own.text, given, texts.length]);
  return <Comparison title={title} own={own} {...closest} />;
}

function Explained({ explanation }: { explanation: Explanation | undefined }): VNode {
  if (!explanation) return <Notice>{t("authorship.noExplanation")}</Notice>;
  return (
    <Section title={t("authorship.explanation")}>
      <blockquote class={typography.verbatim}>{explanation.passage}</blockquote>
      <p class={typography.verbatim} dir="auto">
        {explanation.text}
      </p>
    </Section>
  );
}

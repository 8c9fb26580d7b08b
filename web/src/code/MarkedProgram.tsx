import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { EvaluationDetail, Mark } from "../../../client/schema.ts";
import { useApi } from "../shared/api/context.ts";
import { Loaded } from "../shared/ui/Loaded.tsx";
import { shownPart } from "../shared/work/highlight.tsx";
import { useSnapshot } from "../shared/work/Snapshots.tsx";
import { writtenIn } from "../shared/work/written.ts";
import { Listing } from "./Listing.tsx";
import { failingLineOf, TestList } from "./TestList.tsx";

/** A program that was handed in, with how it did in the tests of one question or criterion. Staff see the hidden tests too. */
export function MarkedProgram({ work, mark }: { work: EvaluationDetail; mark: Mark }): VNode {
  const { role } = useApi().session;
  const question = work.questions.find(({ id }) => id === mark.id);
  const criterion = work.rubric.find(({ id }) => id === mark.id);
  const tests = work.keys?.[mark.id]?.tests ?? (question ?? criterion)?.tests ?? [];
  const failingLine = failingLineOf(mark.tests ?? []);
  // The console has a project's deliverables beside its marks.
  const part = role === "learner" && mark.score !== 1 && criterion?.deliverable;
  return (
    <>
      {question && <Listing program={writtenIn(mark)} failingLine={failingLine} />}
      {part && <FoldedDeliverable work={work} part={part} failingLine={failingLine} />}
      {mark.tests && <TestList tests={tests} results={mark.tests} />}
    </>
  );
}

interface DeliverableProps {
  work: EvaluationDetail;
  part: string;
  failingLine: number | undefined;
}

/** Several criteria may test one deliverable, so it is unfolded only where it has a line to show. */
function FoldedDeliverable(props: DeliverableProps): VNode {
  const [isOpen, setOpen] = useState(props.failingLine !== undefined);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("code.program")}</summary>
      {isOpen && <Deliverable {...props} />}
    </details>
  );
}

function Deliverable({ work, part, failingLine }: DeliverableProps): VNode {
  const snapshot = useSnapshot(work, part);
  return (
    <Loaded from={snapshot}>{({ content }) => <Listing program={shownPart(content ?? "")} failingLine={failingLine} />}</Loaded>
  );
}

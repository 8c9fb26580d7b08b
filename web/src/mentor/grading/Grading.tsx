import type { VNode } from "preact";
import type { EvaluationDetail } from "../../../../client/schema.ts";
import { NotedProject } from "../../notes/NotedProject.tsx";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Columns } from "../parts/Columns.tsx";
import { StaleNotice } from "../parts/StaleNotice.tsx";
import { useWork } from "../queries.ts";
import styles from "./Grading.module.css";
import { MarksForm } from "./MarksForm.tsx";
import { type MarksDraft, marksOf } from "./marks.ts";
import { presentNotes } from "./notes.ts";

interface Props {
  learner: string;
  diagnosticId?: string;
}

/** A piece of work to mark, beside what was handed in. */
export function Grading({ learner, evaluationId, diagnosticId }: Props & { evaluationId: string }): VNode {
  const query = useWork(learner, evaluationId);
  return (
    <>
      <StaleNotice of={query} />
      <Loaded from={query}>
        {(work) => <Marking key={work.id} learner={learner} work={work} diagnosticId={diagnosticId} />}
      </Loaded>
    </>
  );
}

/** The draft is held here, so that the work shows each note as it is written. */
function Marking({ learner, work, diagnosticId }: Props & { work: EvaluationDetail }): VNode {
  const marking = useDraft<MarksDraft>(`marks/${work.id}`, { scores: {}, comment: "" });
  const [draft] = marking;
  return (
    <Columns>
      <div class={layout.card}>
        <MarksForm learner={learner} work={work} diagnosticId={diagnosticId} marking={marking} />
      </div>
      {work.snapshots && (
        <div class={`${layout.card} ${styles.snapshots}`}>
          <NotedProject work={work} learner={learner} notes={marksOf(work).flatMap((mark) => presentNotes(mark, draft.notes))} />
        </div>
      )}
    </Columns>
  );
}

import type { VNode } from "preact";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Snapshots } from "../../shared/work/Snapshots.tsx";
import { Columns } from "../parts/Columns.tsx";
import { useWork } from "../queries.ts";
import styles from "./Grading.module.css";
import { MarksForm } from "./MarksForm.tsx";

/** A piece of work to mark, beside what was handed in. */
export function Grading({ learner, evaluationId }: { learner: string; evaluationId: string }): VNode {
  const query = useWork(learner, evaluationId);
  return (
    <Loaded from={query}>
      {(work) => (
        <Columns key={work.id}>
          <div class={layout.card}>
            <MarksForm learner={learner} work={work} />
          </div>
          {work.snapshots && (
            <div class={`${layout.card} ${styles.snapshots}`}>
              <Snapshots work={work} learner={learner} unfolded />
            </div>
          )}
        </Columns>
      )}
    </Loaded>
  );
}

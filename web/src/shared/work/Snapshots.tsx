import { useQuery } from "@tanstack/preact-query";
import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Evaluation, Snapshot } from "../../../../client/schema.ts";
import { useApi } from "../api/context.ts";
import { Loaded } from "../ui/Loaded.tsx";
import layout from "../ui/layout.module.css";
import { highlight, quotesIn, shownPart } from "./highlight.tsx";

/** The learner's own deliverables as they were when they were handed in. */
export function Snapshots({ work }: { work: Evaluation }): VNode {
  return (
    <div class={layout.tightStack}>
      {work.snapshots?.map((snapshot) => (
        <FoldedSnapshot key={snapshot.deliverable} work={work} snapshot={snapshot} />
      ))}
    </div>
  );
}

/** A snapshot may be large, so it is read only once it is unfolded. */
function FoldedSnapshot({ work, snapshot }: { work: Evaluation; snapshot: Snapshot }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("work.snapshot", { name: snapshot.url ?? snapshot.name ?? snapshot.deliverable })}</summary>
      {open && <SnapshotText work={work} part={snapshot.deliverable} />}
    </details>
  );
}

/** Reads one of the learner's own deliverables. */
export function useSnapshot(work: Evaluation, part: string) {
  const api = useApi();
  return useQuery({
    queryKey: ["snapshot", work.id, part],
    queryFn: () => api.get("/learners/{learner}/evaluations/{id}/snapshots/{part}", { id: work.id, part }),
  });
}

/** A snapshot is shown as text, and is never run. */
function SnapshotText({ work, part }: { work: Evaluation; part: string }): VNode {
  const snapshot = useSnapshot(work, part);
  return <Loaded from={snapshot}>{({ content }) => <pre>{highlight(shownPart(content ?? ""), quotesIn(work))}</pre>}</Loaded>;
}

import { useQuery } from "@tanstack/preact-query";
import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Evaluation, Snapshot } from "../../../../client/schema.ts";
import { useApi } from "../api/context.ts";
import { Loaded } from "../ui/Loaded.tsx";
import layout from "../ui/layout.module.css";

const SHOWN_CHARACTERS_MAX = 200_000;

interface Props {
  work: Evaluation;
  /** Whose work it is, if not the reader's own. */
  learner?: string;
  unfolded?: boolean;
}

/** The deliverables as they were when they were handed in. */
export function Snapshots(props: Props): VNode {
  return (
    <div class={layout.tightStack}>
      {props.work.snapshots?.map((snapshot) => (
        <FoldedSnapshot key={snapshot.deliverable} snapshot={snapshot} {...props} />
      ))}
    </div>
  );
}

/** A snapshot may be large, so it is read only once it is unfolded. */
function FoldedSnapshot({ snapshot, work, learner, unfolded = false }: Props & { snapshot: Snapshot }): VNode {
  const [open, setOpen] = useState(unfolded);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("work.snapshot", { name: snapshot.url ?? snapshot.name ?? snapshot.deliverable })}</summary>
      {open && <SnapshotText work={work} learner={learner} part={snapshot.deliverable} />}
    </details>
  );
}

/** A snapshot is shown as text, and is never run. */
function SnapshotText({ work, learner, part }: Props & { part: string }): VNode {
  const api = useApi();
  const snapshot = useQuery({
    queryKey: ["snapshot", learner, work.id, part],
    queryFn: () => api.get("/learners/{learner}/evaluations/{id}/snapshots/{part}", { learner, id: work.id, part }),
  });
  const quotes = work.marks.map((mark) => mark.quote ?? mark.suggested?.quote ?? "").filter(Boolean);
  return (
    <Loaded from={snapshot}>
      {({ content }) => {
        const text = content ?? "";
        return (
          <pre>
            {highlight(text.slice(0, SHOWN_CHARACTERS_MAX), quotes)}
            {text.length > SHOWN_CHARACTERS_MAX && "…"}
          </pre>
        );
      }}
    </Loaded>
  );
}

/** Marks the passages that a grader quoted. */
function highlight(text: string, quotes: string[]): (string | VNode)[] {
  if (quotes.length === 0) return [text];
  const patterns = quotes.map((quote) => quote.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  // Splitting on a group keeps what it matched, at every odd index.
  const pieces = text.split(new RegExp(`(${patterns.join("|")})`));
  return pieces.map((piece, index) => (index % 2 === 1 ? <mark key={index}>{piece}</mark> : piece));
}

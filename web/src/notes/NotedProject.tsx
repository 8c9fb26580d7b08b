import { t } from "i18next";
import type { VNode } from "preact";
import type { EvaluationDetail, Note } from "../../../client/schema.ts";
import { Loaded } from "../shared/ui/Loaded.tsx";
import layout from "../shared/ui/layout.module.css";
import { quotesIn, shownPart } from "../shared/work/highlight.tsx";
import { LooseNotes, NotedText } from "./NotedText.tsx";
import { findQuote } from "./pin.ts";
import { useHandedIn } from "./useHandedIn.ts";

interface Props {
  work: EvaluationDetail;
  notes: Note[];
  /** Whose work it is, if not the reader's own. */
  learner?: string;
  /** Keeps to the notes: a long stretch with none is folded, and the evidence for the marks is not highlighted. */
  brief?: boolean;
}

/** A project's deliverables as they were handed in, with each note in the first that has its passage. */
export function NotedProject({ work, notes, learner, brief }: Props): VNode {
  const handedIn = useHandedIn(work, learner);
  const texts = handedIn.data?.map(({ content }) => shownPart(content)) ?? [];
  const homes = notes.map(({ quote }) => texts.findIndex((text) => findQuote(text, quote)));
  const notesIn = (home: number) => notes.filter((_, index) => homes[index] === home);
  const isTested = (part: string) => work.rubric.some(({ deliverable }) => deliverable === part);
  return (
    <div class={layout.tightStack}>
      <Loaded from={handedIn}>
        {(parts) =>
          parts.map(({ deliverable, url, name }, index) => (
            <details key={deliverable} open>
              <summary>{t("work.snapshot", { name: url ?? name ?? deliverable })}</summary>
              <NotedText
                text={texts[index] ?? ""}
                notes={notesIn(index)}
                quotes={brief ? [] : quotesIn(work)}
                isCode={Boolean(url ?? name) || isTested(deliverable)}
                brief={brief}
              />
            </details>
          ))
        }
      </Loaded>
      {handedIn.isFetched && <LooseNotes notes={notesIn(-1)} />}
    </div>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Knowledge } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { formatAgo, joinFacts } from "../../shared/language/format.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { Panel } from "../insights/Panel.tsx";
import { Columns } from "../parts/Columns.tsx";
import { MoreButton } from "../parts/MoreButton.tsx";
import { useStaffName } from "../parts/useStaffName.ts";
import { EntryForm } from "./EntryForm.tsx";
import { useKnowledge, useRefreshKnowledge } from "./queries.ts";
import { EntryText } from "./SimilarEntries.tsx";
import { UnansweredPanel } from "./UnansweredPanel.tsx";

/** The answers that mentors have saved for support to give, beside the questions that still lack one. */
export default function KnowledgeScreen(): VNode {
  const entries = useKnowledge();
  // An entry that is removed keeps its row until the screen is left, so that it can be brought back.
  const [removed, setRemoved] = useState<Knowledge[]>([]);
  const markRemoved = (entry: Knowledge, isRemoved: boolean) =>
    setRemoved((before) => (isRemoved ? [...before, entry] : before.filter(({ id }) => id !== entry.id)));
  const rowsOf = (stored: Knowledge[]) => {
    const byId = new Map([...stored, ...removed].map((entry) => [entry.id, entry]));
    return [...byId.values()].sort((a, b) => Number(a.id) - Number(b.id));
  };
  return (
    <>
      <h1>{t("mentorTab.knowledge")}</h1>
      <p class={typography.muted}>{t("knowledge.help")}</p>
      <Columns>
        <div class={layout.stack}>
          <NewEntry />
          <Loaded from={entries}>
            {(stored) => (
              <Panel title={t("insights.knowledge")} footer={<MoreButton list={entries} />}>
                {rowsOf(stored).map((entry) => (
                  <Entry key={entry.id} entry={entry} isRemoved={removed.includes(entry)} markRemoved={markRemoved} />
                ))}
              </Panel>
            )}
          </Loaded>
        </div>
        <UnansweredPanel />
      </Columns>
    </>
  );
}

function NewEntry(): VNode {
  const [state, setState] = useState<"closed" | "open" | "saved">("closed");
  if (state === "open") {
    return (
      <div class={layout.card}>
        <EntryForm start={{ question: "", answer: "" }} onClose={(saved) => setState(saved ? "saved" : "closed")} />
      </div>
    );
  }
  return (
    <div class={layout.row}>
      <Button onClick={() => setState("open")}>{t("knowledge.add")}</Button>
      <span role="status">{state === "saved" && t("knowledge.saved")}</span>
    </div>
  );
}

interface EntryProps {
  entry: Knowledge;
  isRemoved: boolean;
  markRemoved(entry: Knowledge, isRemoved: boolean): void;
}

function Entry({ entry, isRemoved, markRemoved }: EntryProps): VNode {
  const api = useApi();
  const refresh = useRefreshKnowledge();
  const submission = useSubmission();
  const staffName = useStaffName();
  const [isEditing, setIsEditing] = useState(false);
  const [beforeEdit, setBeforeEdit] = useState<Knowledge>();
  const { id } = entry;

  const remove = async () => {
    await api.call("delete", "/knowledge/{id}", { id });
    markRemoved(entry, true);
  };
  const bringBack = async () => {
    await api.call("post", "/knowledge", {}, { question: entry.question, answer: entry.answer });
    await refresh();
    markRemoved(entry, false);
  };
  const undoEdit = async ({ question, answer }: Knowledge) => {
    await api.call("put", "/knowledge/{id}", { id }, { question, answer });
    setBeforeEdit(undefined);
    await refresh();
  };
  const endEdit = (saved?: Knowledge) => {
    if (saved) setBeforeEdit(entry);
    setIsEditing(false);
  };
  const button = (text: string, onClick: () => void) => (
    <Button quiet label={`${text}: ${entry.question}`} busy={submission.busy} onClick={onClick}>
      {text}
    </Button>
  );

  if (isEditing) {
    return (
      <li>
        <EntryForm start={entry} onClose={endEdit} />
      </li>
    );
  }
  // Remove and its Undo are one button, so that it keeps the focus.
  return (
    <li class={layout.tightStack}>
      {isRemoved ? <p role="status">{t("knowledge.removed", { question: entry.question })}</p> : <EntryText entry={entry} />}
      {!isRemoved && <p class={typography.muted}>{joinFacts(staffName(entry.author), formatAgo(entry.createdAt))}</p>}
      <div class={layout.row}>
        {!isRemoved && button(t("knowledge.edit"), () => setIsEditing(true))}
        {button(isRemoved ? t("knowledge.undo") : t("insights.remove"), () => submission.run(isRemoved ? bringBack : remove))}
        {!isRemoved && beforeEdit && button(t("knowledge.undoEdit"), () => submission.run(() => undoEdit(beforeEdit)))}
      </div>
      <ErrorText error={submission.problem && describeProblem(submission.problem)} announce="alert" />
    </li>
  );
}

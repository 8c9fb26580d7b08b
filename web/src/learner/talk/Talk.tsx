import { t } from "i18next";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Criterion } from "../../../../client/schema.ts";
import { lazy } from "../../shared/frame/lazy.tsx";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Button } from "../../shared/ui/Button.tsx";
import type { Topic } from "../../shared/work/dialogue.ts";
import { useDialogue } from "../queries.ts";
import styles from "./Talk.module.css";

const TalkBox = lazy("talk", async () => (await import("./TalkBox.tsx")).TalkBox);

export interface TalkProps {
  about: "question" | "lesson" | "project";
  topic: Topic;
  /** It is set if the talk is about work that was handed in. */
  evaluationId?: string;
  /** What is in the form now: a question's answer, or a project's deliverables by id. */
  draft?: unknown;
  /** A project's criteria. */
  rubric?: Criterion[];
}

/** One quiet button, until it is pressed and becomes a dialogue with the tutor. */
export function Talk(props: TalkProps): VNode {
  const { about, topic, evaluationId } = props;
  const place = [topic.taskId, evaluationId ?? topic.attempt, topic.questionId].join("/");
  const [isOpen, setOpen] = useDraft(`talking/${place}`, false);
  const count = useDialogue(topic).data?.length;
  const holder = useRef<HTMLDivElement>(null);
  // A box that a reload opens again leaves the focus alone.
  const wasPressed = useRef(false);

  useLayoutEffect(() => {
    if (!wasPressed.current || !holder.current) return;
    const target = isOpen ? holder.current : placeToGoOn(holder.current);
    target?.focus();
  }, [isOpen]);

  const toggle = () => {
    wasPressed.current = true;
    setOpen(isOpen ? undefined : true);
  };

  if (isOpen) {
    return (
      // biome-ignore lint/a11y/useSemanticElements: it is one element whether open or not
      <div ref={holder} class={styles.open} role="group" aria-label={t("talk.title")} tabIndex={-1}>
        <TalkBox {...props} onBack={toggle} />
      </div>
    );
  }
  const label = about === "project" && !evaluationId ? t("talk.openDraft") : t("talk.open");
  return (
    <div ref={holder}>
      <Button quiet onClick={toggle}>
        {count ? `${label} (${count})` : label}
      </Button>
    </div>
  );
}

/** Returns the field that the talk was about, or else the button that opens the talk again. */
function placeToGoOn(holder: HTMLElement): HTMLElement | null {
  const field = holder.closest("fieldset, form")?.querySelector<HTMLInputElement>("input, textarea, select");
  // In a group of radio buttons, the focus belongs on the one that is chosen.
  const chosen = field?.type === "radio" && field.form?.querySelector<HTMLElement>(`[name="${field.name}"]:checked`);
  return chosen || field || holder.querySelector("button");
}

import { t } from "i18next";
import type { VNode } from "preact";
import type { Criterion, Message } from "../../../../client/schema.ts";
import layout from "../../shared/ui/layout.module.css";
import { Exchanges } from "../../talk/Exchanges.tsx";

interface Props {
  messages: Message[];
  title?: string;
  rubric?: Criterion[];
}

/** What a learner and the tutor said on one topic, if they said anything. */
export function FoldedDialogue({ messages, title = t("talk.title"), rubric }: Props): VNode | null {
  if (messages.length === 0) return null;
  return (
    <details>
      <summary>{`${title} (${messages.length})`}</summary>
      <div class={layout.tightStack}>
        <Exchanges messages={messages} reader="mentor" rubric={rubric} />
      </div>
    </details>
  );
}

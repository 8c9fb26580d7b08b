// A dialogue with the tutor, as both the learner and their mentor read it.
import { t } from "i18next";
import { Fragment, type VNode } from "preact";
import type { Message } from "../../../client/schema.ts";
import { Bubble } from "../shared/ui/Bubble.tsx";
import layout from "../shared/ui/layout.module.css";
import { Markdown } from "../shared/ui/Markdown.tsx";
import typography from "../shared/ui/typography.module.css";
import { Review, type ReviewProps } from "./Review.tsx";

interface Props extends Omit<ReviewProps, "review"> {
  messages: Message[];
  reader: "learner" | "mentor";
}

export function Exchanges({ messages, reader, ...forReview }: Props): VNode {
  return (
    <>
      {messages.map(({ id, question, text, source = "rules", review }) => (
        <Fragment key={id}>
          {question && (
            <Bubble own>
              <p class={typography.muted}>{reader === "learner" ? t("talk.you") : t("speaker.learner")}</p>
              <p class={typography.verbatim}>{question}</p>
            </Bubble>
          )}
          <Bubble wide>
            <div class={layout.tightStack} data-reply>
              <p class={typography.muted}>{t(`replySource.${source}`)}</p>
              <Markdown text={text} />
              {review && <Review review={review} {...forReview} />}
            </div>
          </Bubble>
        </Fragment>
      ))}
    </>
  );
}

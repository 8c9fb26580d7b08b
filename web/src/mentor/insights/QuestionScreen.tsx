import { t } from "i18next";
import type { VNode } from "preact";
import type { Answer, Spread } from "../../../../client/schema.ts";
import { lazy } from "../../shared/frame/lazy.tsx";
import { href } from "../../shared/frame/route.ts";
import { AnswerDisplay, Prompt } from "../../shared/questions/Answer.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { useIsOwner } from "../parts/useIsOwner.ts";
import type { ScreenProps } from "../screens.ts";
import { AnswerSpread } from "./AnswerSpread.tsx";
import { useSpread } from "./queries.ts";
import { Regrade } from "./Regrade.tsx";

const AnswerActions = lazy("answer-actions", async () => (await import("../editor/AnswerActions.tsx")).AnswerActions);

/** One question with its key and its answers, and the way to put its marks right. */
export default function QuestionScreen({ course, params: [id = ""] }: ScreenProps): VNode {
  const query = useSpread(id);
  const isOwner = useIsOwner();
  return (
    <div class={layout.narrowStack}>
      <h1>{t("spread.heading", { id })}</h1>
      <Loaded from={query}>
        {(spread) => (
          <>
            <Finding spread={spread} />
            <QuestionAndKey spread={spread} />
            <AnswerSpread
              spread={spread}
              actions={(row) => isOwner && <AnswerActions spread={spread} row={row} onChanged={query.refetch} />}
            />
            {isOwner && <Regrade key={id} question={spread.question} version={course.version} onMarksChanged={query.refetch} />}
            {!isOwner && <p class={typography.muted}>{t("regrade.ownersOnly")}</p>}
          </>
        )}
      </Loaded>
    </div>
  );
}

function Finding({ spread }: { spread: Spread }): VNode | null {
  const awaitsRegrade = spread.rows.some(({ score, scoreNow }) => scoreNow !== null && scoreNow !== score);
  if (awaitsRegrade) return <Notice tone="warn">{t("spread.keyChanged")}</Notice>;
  if (spread.likelyWrongKey) return <Notice tone="warn">{t("spread.wrongKey")}</Notice>;
  return null;
}

function QuestionAndKey({ spread: { question, key, template } }: { spread: Spread }): VNode {
  const isOwner = useIsOwner();
  return (
    <div class={layout.tightCardStack}>
      <Prompt question={question} />
      {question.type !== "open" && (
        <div class={layout.row}>
          <strong>{t("spread.key")}</strong>
          <AnswerDisplay question={question} answer={key as Answer} />
        </div>
      )}
      {isOwner && <a href={href("editor", "questions", question.id)}>{t("amend.edit")}</a>}
      {template && <p class={typography.muted}>{t("spread.template")}</p>}
    </div>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import type { Path, PathTask } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { goTo } from "../../shared/frame/route.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { WhyClosed } from "./WhyClosed.tsx";

const TONES = {
  current: "good",
  passed: "good",
  marking: "neutral",
  failed: "warn",
  optional: "neutral",
  locked: "neutral",
  resting: "warn",
} as const;

/** One task of a unit, with a button that opens it, or else the reason why there is none. */
export function TaskRow({ path, task }: { path: Path; task: PathTask }): VNode {
  const api = useApi();
  const { run, busy, problem } = useSubmission();
  const open = async () => {
    await api.send({ type: "TASK_STARTED", taskId: task.id });
    goTo("task", task.id);
  };
  const facts = joinFacts(
    task.exam ? t("task.exam") : t(`taskType.${task.type}`),
    task.minutes && t("task.minutes", { minutes: task.minutes }),
    task.required && t("work.mustMeet"),
    task.due && t("task.due", { time: formatTime(task.due) }),
  );
  return (
    <li>
      <div class={layout.spread}>
        <div>
          <InlineMarkdown text={task.title} />
          <p class={typography.muted}>
            {task.state !== "open" && <Badge tone={TONES[task.state]}>{t(`taskState.${task.state}`)}</Badge>} {facts}
          </p>
        </div>
        {!task.why && (
          <Button quiet busy={busy} label={`${t("tasks.open")}: ${flatText(task.title)}`} onClick={() => run(open)}>
            {t("tasks.open")}
          </Button>
        )}
      </div>
      {task.why && (
        <div class={typography.muted}>
          <WhyClosed path={path} task={task} />
        </div>
      )}
      <ErrorText error={problem && describeProblem(problem)} announce="alert" />
    </li>
  );
}

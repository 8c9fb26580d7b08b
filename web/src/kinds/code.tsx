// The learner writes a program, and can run it before they hand it in.
import { useQuery } from "@tanstack/preact-query";
import { t } from "i18next";
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Task } from "../../../client/schema.ts";
import { Listing } from "../code/Listing.tsx";
import { Workbench } from "../code/Workbench.tsx";
import { useApi } from "../shared/api/context.ts";
import { AskingTask } from "../shared/questions/asked.ts";
import type { DisplayProps, InputProps, Kind } from "../shared/questions/kind.ts";
import { Button } from "../shared/ui/Button.tsx";
import { isMadeUp } from "../shared/work/madeUp.ts";
import { writtenIn } from "../shared/work/written.ts";

function Input({ question, answer, error, onInput }: InputProps<string>): VNode {
  const { id, language = "python", starter = "", tests, hiddenTests } = question;
  const last = useLastProgram(useContext(AskingTask), id);
  const isTouched = answer !== undefined && answer !== starter;
  return (
    <Workbench
      label={t("code.program")}
      language={language}
      suites={[{ target: { questionId: id }, tests, hiddenTests }]}
      value={answer ?? starter}
      error={error}
      onInput={onInput}
    >
      {/* It is one button, so that it keeps the focus when its job changes. */}
      {(isTouched ? starter : last) && (
        <Button quiet onClick={() => onInput(isTouched ? starter : last)}>
          {isTouched ? t("code.startAgain") : t("code.useLast")}
        </Button>
      )}
    </Workbench>
  );
}

/** Returns the program that the learner last handed in for a question, or "", so that a revision need not retype it. */
function useLastProgram(task: Task | undefined, questionId: string): string {
  const api = useApi();
  const { data: results = [] } = useQuery({
    queryKey: ["earlier-attempts", task?.id, task?.attempt],
    queryFn: () => api.getAll("/learners/{learner}/evaluations"),
    // Practice asks a question again to see whether the learner can still answer it.
    enabled: task !== undefined && task.attempt > 1 && !isMadeUp(task.id),
  });
  const attempts = results.filter(({ taskId }) => taskId === task?.id);
  const marks = attempts.flatMap(({ marks }) => marks).filter(({ id }) => id === questionId);
  return marks.map(writtenIn).findLast(Boolean) ?? "";
}

function Display({ answer }: DisplayProps): VNode {
  return <Listing program={String(answer)} />;
}

export default { Input, Display } satisfies Kind<string>;

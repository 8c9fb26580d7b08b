import { useContext, useState } from "preact/hooks";
import type { Question, RunOutcome, RunReply, RunRequest } from "../../../client/schema.ts";
import { useApi } from "../shared/api/context.ts";
import { useSubmission } from "../shared/forms/useSubmission.ts";
import { AskingTask } from "../shared/questions/asked.ts";

/** The tests of a question, or of one criterion of a project. */
export interface Suite extends Pick<Question, "tests" | "hiddenTests"> {
  target: Pick<RunRequest, "questionId" | "criterionId">;
}

/** A run of a program, with the results of all its suites in their order. */
export interface Trial extends RunReply {
  code: string;
}

/** A program that reaches one of these would most likely take as long to do so again. */
const LIMITS: RunOutcome[] = ["time", "memory", "stack", "output"];

/** Runs a program without handing it in, and keeps what came of its last run. */
export function useTrial(suites: Suite[]) {
  const api = useApi();
  const task = useContext(AskingTask);
  const submission = useSubmission();
  const [trial, setTrial] = useState<Trial>();

  const tryOut = async (code: string, stdin: string) => {
    let whole: Trial | undefined;
    for (const { target } of suites) {
      const request = { ...target, taskId: task?.id, code, stdin, skipTests: task?.exam };
      const reply = await api.call("post", "/learners/{learner}/runs", {}, request);
      whole = whole
        ? { ...whole, tests: [...whole.tests, ...reply.tests], advice: whole.advice ?? reply.advice }
        : { ...reply, code };
      if (task?.exam || reply.tests.some(({ outcome }) => LIMITS.includes(outcome))) break;
    }
    setTrial(whole);
  };

  const { busy, problem } = submission;
  return { trial, busy, problem, run: (code: string, stdin: string) => submission.run(() => tryOut(code, stdin)) };
}

import { useRef, useState } from "preact/hooks";
import { Problem } from "../../../../client/client.ts";
import { describeFieldError, type FieldPhrases } from "./problems.ts";

export interface Submission {
  busy: boolean;
  /** Why the last write was refused, if it was. */
  problem?: Problem;
  /** Does nothing while an earlier write is under way, so that a double click sends once. */
  run(write: () => Promise<unknown>): Promise<void>;
  /** Says what the refusal found wrong with the field at a path. */
  errorAt(path: string, phrases?: FieldPhrases): string | undefined;
}

/** Runs one write at a time, and keeps its refusal for the form to show. */
export function useSubmission(): Submission {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  // State changes only at the next render, which is too late to stop a second click.
  const running = useRef(false);

  const run = async (write: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setProblem(undefined);
    try {
      await write();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      setProblem(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  };

  const errorAt = (path: string, phrases?: FieldPhrases) => {
    const error = problem?.errorAt(path);
    return error && describeFieldError(error, phrases);
  };

  return { busy, problem, run, errorAt };
}

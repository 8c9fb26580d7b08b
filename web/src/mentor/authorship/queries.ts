import { useQuery } from "@tanstack/preact-query";
import type { Client } from "../../../../client/client.ts";
import type { Evaluation, SnapshotContent } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { COURSE_PATH } from "../../shared/api/paths.ts";
import { shownPart } from "../../shared/work/highlight.tsx";
import { useClient } from "../parts/useClient.ts";

const LEARNER_PATH = `${COURSE_PATH}/learners/{learner}` as const;

/** A signal names a learner and not their attempt, so this many of their latest are compared. */
const ATTEMPTS_MAX = 5;

interface Whose {
  course: string;
  learner: string;
}

/** The words of a project that is in doubt, and those that its task gives every learner. */
export function useDoubted(learner: string, id: string) {
  const api = useApi();
  const client = useClient();
  return useQuery({
    queryKey: ["doubted", learner, id],
    async queryFn() {
      const work = await api.get("/learners/{learner}/evaluations/{id}", { learner, id });
      const [text, task] = await Promise.all([
        readWords(client, { course: api.session.course, learner }, work),
        // The course may have dropped the task since.
        api.get("/learners/{learner}/tasks/{id}", { learner, id: work.taskId }).catch(() => undefined),
      ]);
      const starter = task?.starter ?? "";
      return { work, text, given: [task?.body, starter, visibleText(starter)].join("\n") };
    },
  });
}

/** Another learner's name, and what they had handed in for the same task by the time of some work. */
export function useEarlierWork(learner: string, work: Evaluation) {
  const whose = { course: useApi().session.course, learner };
  const client = useClient();
  return useQuery({
    queryKey: ["earlier-work", learner, work.id],
    async queryFn() {
      const { profile } = await client.call("get", LEARNER_PATH, whose);
      const attempts: Evaluation[] = [];
      for await (const other of client.list(`${LEARNER_PATH}/evaluations`, whose)) {
        if (other.taskId === work.taskId && other.at <= work.at) attempts.push(other);
      }
      const read = async (attempt: Evaluation) => ({ at: attempt.at, text: await readWords(client, whose, attempt) });
      return { name: profile.name, attempts: await Promise.all(attempts.slice(-ATTEMPTS_MAX).map(read)) };
    },
  });
}

async function readWords(client: Client, whose: Whose, { id, snapshots = [] }: Evaluation): Promise<string> {
  const path = `${LEARNER_PATH}/evaluations/{id}/snapshots/{part}` as const;
  const parts = await Promise.all(
    snapshots.map(({ deliverable }) => client.call("get", path, { ...whose, id, part: deliverable })),
  );
  return shownPart(parts.map(wordsOf).join("\n\n"));
}

function wordsOf({ mediaType, content }: SnapshotContent): string {
  return mediaType.includes("html") ? visibleText(content ?? "") : (content ?? "");
}

/** Markup is left out, as in the server's check, since two pages may share it innocently. */
function visibleText(html: string): string {
  // What is parsed has no tags left, so the parser only decodes its character references.
  const untagged = html.replace(/<(style|script)\b[^<>]*>[^<]*|<\/?[a-z!][^<>]*>/gi, " ").replaceAll("<", "&lt;");
  const { body } = new DOMParser().parseFromString(untagged, "text/html");
  const lines = (body.textContent ?? "").split("\n").map((line) => line.replace(/\s+/g, " ").trim());
  return lines.filter(Boolean).join("\n");
}

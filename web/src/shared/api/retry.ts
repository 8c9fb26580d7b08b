// What the pages do after a request has failed.
import { backOffMs, type Retry } from "../../../../client/client.ts";

export const giveUp: Retry = (problem) => Promise.reject(problem);

/**
 * Repeats a request for as long as the network or the server is at fault, and calls onWait before each wait.
 * A refusal for sending too fast is not waited out: the person is told, and decides when to try again.
 */
export function keepTrying(onWait: () => void): Retry {
  return async (problem, tries) => {
    if (!problem.passing) throw problem;
    onWait();
    await onlineOrAfter(backOffMs(problem, tries));
  };
}

function onlineOrAfter(ms: number): Promise<void> {
  return new Promise((resolve) => {
    addEventListener("online", () => resolve(), { once: true });
    setTimeout(resolve, ms);
  });
}

import type { Job } from "../../../../client/schema.ts";

export type Purpose = Exclude<Job["kind"], "event"> | "announce" | "extend" | "start" | "retake" | "other";

const BY_EVENT: Record<string, Purpose> = {
  ANNOUNCED: "announce",
  DEADLINE_EXTENDED: "extend",
  PROFILE_UPDATED: "start",
  RETAKE_STARTED: "retake",
};

/** Says what a job is for, which for one that sends an event goes by that event. */
export function purposeOf({ kind, eventType = "" }: Job): Purpose {
  return kind === "event" ? (BY_EVENT[eventType] ?? "other") : kind;
}

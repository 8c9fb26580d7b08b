// Where learners' objects live.
import type { LearnerObject } from "./call.ts";

/** The same name gives another object in each jurisdiction, so `make deploy` never lets the setting change. */
export function learnersIn(env: Env): DurableObjectNamespace<LearnerObject> {
  const everywhere = env.LEARNER as DurableObjectNamespace<LearnerObject>;
  const jurisdiction = env.JURISDICTION?.trim().toLowerCase() || "none";
  return jurisdiction === "none" ? everywhere : everywhere.jurisdiction(jurisdiction as DurableObjectJurisdiction);
}

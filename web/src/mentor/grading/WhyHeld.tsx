import { t } from "i18next";
import type { VNode } from "preact";
import type { Mark } from "../../../../client/schema.ts";
import { Notice } from "../../shared/ui/Notice.tsx";
import { TrustProgress } from "../parts/TrustProgress.tsx";
import { useTrust } from "../queries.ts";

/** Says why the LLM's marks wait for a mentor, and how far it has come toward marking alone. */
export function WhyHeld({ waiting }: { waiting: Mark[] }): VNode {
  // An earlier release held a mark only if the LLM was unsure, and did not record why.
  const held = waiting.filter(({ suggested }) => suggested).map((mark) => mark.held ?? "unsure");
  const reasons = [...new Set(held)];
  const { data: trust } = useTrust({ enabled: reasons.length > 0 });
  return (
    <>
      {reasons.map((reason) => (
        <Notice key={reason} tone={reason === "addresses_marker" ? "warn" : "neutral"}>
          {t(`held.${reason}`)}
        </Notice>
      ))}
      {reasons.length > 0 && trust?.policy === "earned" && <TrustProgress trust={trust} />}
    </>
  );
}

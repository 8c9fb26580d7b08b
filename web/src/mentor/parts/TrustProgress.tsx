import { t } from "i18next";
import type { VNode } from "preact";
import type { TrustInsight } from "../../../../client/schema.ts";
import typography from "../../shared/ui/typography.module.css";
import styles from "./progress.module.css";

/** How far the model has come toward the mentors' trust, and whether its marks stand. */
export function TrustProgress({ trust }: { trust: TrustInsight }): VNode {
  const { policy, earned, wanted, passing, failing } = trust;
  if (policy !== "earned") return <p class={typography.muted}>{t(`trust.${policy}`)}</p>;
  if (earned) return <p class={typography.muted}>{t("trust.earned")}</p>;
  const agreed = passing.agreed + failing.agreed;
  return (
    <div class={typography.muted}>
      <progress class={styles.bar} aria-label={t("trust.title")} value={agreed} max={agreed + wanted} />
      <p>{t("trust.wanted", { agreed, wanted })}</p>
    </div>
  );
}

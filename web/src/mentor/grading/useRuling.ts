import { t } from "i18next";
import { useRef } from "preact/hooks";
import type { EvaluationDetail } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { formatPercent, formatTime } from "../../shared/language/format.ts";
import { isRefusal } from "../parts/refusals.ts";
import { useConfirm } from "../parts/useConfirm.tsx";
import { useStaffName } from "../parts/useStaffName.ts";
import { useRereadWork } from "../queries.ts";

type Send = (seenRevision: number | undefined) => Promise<unknown>;

/**
 * Returns a function that sends marks, and waits until the work shows them.
 * If a colleague has ruled on the work, it first says who and how, and asks.
 */
export function useRuling(learner: string, work: EvaluationDetail): (send: Send) => Promise<void> {
  const me = useApi().session.subject;
  const confirm = useConfirm();
  const staffName = useStaffName();
  const reread = useRereadWork(learner, work.id);
  // Polling leaves this alone, since an appeal or a ruling may come while the mentor is reading further down.
  const seenRevision = useRef(work.revision);

  const mayRule = async ({ ruling, score }: EvaluationDetail) => {
    if (!ruling || ruling.by === me) return true;
    const name = staffName(ruling.by);
    const effects = [
      `${t("ticket.resolvedBy", { name, time: formatTime(ruling.at) })} ${t(`resolution.${ruling.how}`)}`,
      score !== null && t("race.score", { percent: formatPercent(score) }),
      t("race.replaces"),
    ];
    return confirm({ title: t("race.settled", { name }), effects, action: t("race.saveAnyway") });
  };

  return async (send) => {
    try {
      const isAsSeen = work.revision === seenRevision.current;
      if (isAsSeen && !(await mayRule(work))) return;
      await send(seenRevision.current);
    } catch (error) {
      if (!isRefusal(error, "already_settled", "learner_wrote")) throw error;
      const fresh = await reread();
      seenRevision.current = fresh.revision;
      if (error.code === "learner_wrote") throw error;
      if (!(await mayRule(fresh))) return;
      await send(fresh.revision);
    }
    seenRevision.current = (await reread()).revision;
  };
}

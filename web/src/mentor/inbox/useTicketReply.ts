import { t } from "i18next";
import { useRef } from "preact/hooks";
import type { Ticket } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import type { DraftCopy } from "../../shared/api/outbox.ts";
import { malformedField } from "../../shared/forms/problems.ts";
import type { Verdict } from "../authorship/VerdictChoice.tsx";
import { isRefusal } from "../parts/refusals.ts";
import { useConfirm } from "../parts/useConfirm.tsx";
import { useStaffName } from "../parts/useStaffName.ts";
import { describeResolution } from "./words.ts";

interface Reply {
  text: string;
  resolve: boolean;
  verdict?: Verdict;
}

interface Options {
  learner: string;
  ticket: Ticket | undefined;
  draft: DraftCopy;
  /** Whether the mentor has begun their reply. */
  isWriting: boolean;
}

/**
 * Returns a function that sends a reply, and resolves to whether it did.
 * It stops the mentor if the learner wrote again, or the ticket was settled, while they were writing.
 */
export function useTicketReply({ learner, ticket, draft, isWriting }: Options): (reply: Reply) => Promise<boolean> {
  const api = useApi();
  const confirm = useConfirm();
  const staffName = useStaffName();
  // Someone who is typing is not reading, so what comes meanwhile does not count as seen.
  const seenRevision = useRef(ticket?.revision);
  if (!isWriting) seenRevision.current = ticket?.revision;

  const post = async (data: Partial<Reply> & { text: string; ticketId?: string; seenRevision?: number }) => {
    await api.send({ type: "MENTOR_REPLIED", data }, { learner, draft });
    return true;
  };
  const sendAllTheSame = async (text: string, settled: Ticket) => {
    if (text === "") return false;
    const effects = [describeResolution(settled, staffName), t("race.onlyMessage")];
    const isSure = await confirm({ title: t("race.resolved"), effects, action: t("race.sendAnyway") });
    return isSure ? post({ text }) : false;
  };
  const confirmCopied = ({ learnerName: name }: Ticket) =>
    confirm({
      title: t("authorship.askCopied", { name }),
      effects: [t("verdictEffect.copied"), t("authorship.sourceUntouched")],
      action: t("authorship.markCopied"),
    });

  return async (reply) => {
    if (!ticket) return post({ text: reply.text });
    if (ticket.status === "resolved") return sendAllTheSame(reply.text, ticket);
    if (reply.verdict === "copied" && !(await confirmCopied(ticket))) return false;
    try {
      return await post({ ...reply, ticketId: ticket.id, seenRevision: seenRevision.current });
    } catch (error) {
      if (!isRefusal(error, "ticket_resolved", "learner_wrote")) throw error;
      const fresh = (await api.get("/learners/{learner}/tickets/{id}", { learner, id: ticket.id })).ticket;
      seenRevision.current = fresh.revision;
      // Said beside the field, it stays in sight when the new message pushes the form down.
      if (fresh.status === "open") throw malformedField("data.text", t("refusal.learner_wrote"));
      return sendAllTheSame(reply.text, fresh);
    }
  };
}

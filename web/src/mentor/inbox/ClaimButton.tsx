import { t } from "i18next";
import type { VNode } from "preact";
import type { Ticket } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { KeyHint } from "../parts/KeyHint.tsx";
import { useKeys } from "../parts/useKeys.ts";
import { useStaffName } from "../parts/useStaffName.ts";

const CLAIM_LETTER = "A";

/** Claims a ticket, releases it, or takes it over from another mentor. */
export function ClaimButton({ ticket: { id, learnerId, assignee } }: { ticket: Ticket }): VNode {
  const api = useApi();
  const staffName = useStaffName();
  const { run, problem } = useSubmission();
  const isMine = assignee === api.session.subject;
  const holder = isMine ? null : assignee;

  const toggle = () => {
    const data = { ticketId: id, release: isMine, takeOver: holder !== null };
    run(() => api.send({ type: "TICKET_CLAIMED", data }, { learner: learnerId }));
  };
  // One stray key must not take a ticket from a colleague.
  useKeys({ [`Key${CLAIM_LETTER}`]: holder ? undefined : toggle });

  return (
    <div>
      {holder ? (
        <Button onClick={toggle}>{t("ticket.takeOver", { mentor: staffName(holder) })}</Button>
      ) : (
        <Button shortcut={CLAIM_LETTER} onClick={toggle}>
          {isMine ? t("ticket.release") : t("ticket.claim")}
          <KeyHint letter={CLAIM_LETTER} />
        </Button>
      )}
      <ErrorText error={problem && describeProblem(problem)} announce="alert" />
    </div>
  );
}

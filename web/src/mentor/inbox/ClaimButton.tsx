import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ticket } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { KeyHint } from "../parts/KeyHint.tsx";
import { useKeys } from "../parts/useKeys.ts";

const CLAIM_LETTER = "A";

type Assignee = Ticket["assignee"];

/** Claims a ticket, releases it, or takes it over from another mentor. */
export function ClaimButton({ ticket }: { ticket: Ticket }): VNode {
  const api = useApi();
  const me = api.session.subject;
  const { run, problem } = useSubmission();
  // The inbox runs some seconds behind, so the mentor's own change is shown until it catches up.
  const [change, setChange] = useState<{ from: Assignee; to: Assignee }>();
  const inboxIsBehind = change !== undefined && change.from === ticket.assignee;
  const assignee = inboxIsBehind ? change.to : ticket.assignee;
  const mine = assignee === me;

  const toggle = async () => {
    const data = {
      ticketId: ticket.id,
      release: mine,
      takeOver: Boolean(assignee) && !mine,
    };
    await api.send({ type: "TICKET_CLAIMED", data }, { learner: ticket.learnerId });
    setChange({ from: ticket.assignee, to: mine ? null : me });
  };
  const action = () => {
    if (mine) return t("ticket.release");
    if (assignee) return t("ticket.takeOver", { mentor: assignee });
    return t("ticket.claim");
  };

  // One stray key must not take a ticket from a colleague.
  const hasKey = mine || !assignee;
  useKeys({ [`Key${CLAIM_LETTER}`]: hasKey ? () => run(toggle) : undefined });

  return (
    <div>
      <Button shortcut={hasKey ? CLAIM_LETTER : undefined} onClick={() => run(toggle)}>
        {action()}
        {hasKey && <KeyHint letter={CLAIM_LETTER} />}
      </Button>
      <ErrorText error={problem && describeProblem(problem)} announce="alert" />
    </div>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Learner } from "../../../client/schema.ts";
import { useApi } from "../shared/api/context.ts";
import { describeProblem } from "../shared/forms/problems.ts";
import { Tick } from "../shared/forms/Tick.tsx";
import { useSubmission } from "../shared/forms/useSubmission.ts";
import { useHasMail } from "../shared/session/EmailForm.tsx";
import layout from "../shared/ui/layout.module.css";
import { Notice } from "../shared/ui/Notice.tsx";

/** Lets a learner who has an address stop this course's mail, or start it again. */
export function MailChoice({ me }: { me: Learner }): VNode | null {
  const api = useApi();
  const hasMail = useHasMail();
  const submission = useSubmission();
  const [chosen, setChosen] = useState<boolean>();
  if (!hasMail || !me.profile.email) return null;

  const choose = (wanted: boolean) =>
    submission.run(() => {
      setChosen(wanted);
      return api.send({ type: "MAIL_CHOSEN", data: { wanted } });
    });
  const wanted = chosen === undefined || submission.problem ? !me.mailOff : chosen;
  return (
    <div class={layout.cardStack}>
      {me.mailRefused && <Notice tone="warn">{t("mail.refused")}</Notice>}
      <Tick checked={wanted} onChange={choose}>
        {t("mail.wanted")}
      </Tick>
      {submission.problem && (
        <Notice tone="bad" announce="alert">
          {describeProblem(submission.problem)}
        </Notice>
      )}
    </div>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApi } from "../api/context.ts";
import { describeProblem } from "../forms/problems.ts";
import { useSubmission } from "../forms/useSubmission.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import layout from "../ui/layout.module.css";
import { Notice } from "../ui/Notice.tsx";
import { signOut } from "./session.ts";

/** A button that asks before it signs out, since the link cannot be used again. */
export function SignOut({ quiet }: { quiet?: boolean }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <div>
      <Button quiet={quiet} onClick={() => setAsking(true)}>
        {t("signOut.action")}
      </Button>
      {asking && <Question onClose={() => setAsking(false)} />}
    </div>
  );
}

function Question({ onClose }: { onClose(): void }): VNode {
  const api = useApi();
  const { run, busy, problem } = useSubmission();

  const leave = () => signOut(api.session);
  const sendAndLeave = async () => {
    await api.sendUnsentOnce();
    await leave();
  };

  return (
    <Dialog title={t("signOut.question")} onClose={onClose}>
      <p>{t("signOut.effect")}</p>
      <p>{t(`newLink.${api.session.role}`)}</p>
      {api.hasUnsent && <Notice tone="warn">{t("signOut.unsent")}</Notice>}
      {problem && (
        <Notice tone="bad" announce="alert">
          {describeProblem(problem)} {t("signOut.failed")}
        </Notice>
      )}
      <div class={layout.row}>
        <Button onClick={onClose}>{t("signOut.stay")}</Button>
        <Button busy={busy} onClick={() => run(sendAndLeave)}>
          {problem ? t("page.retry") : t("signOut.action")}
        </Button>
        {problem && api.hasUnsent && (
          <Button quiet onClick={() => run(leave)}>
            {t("signOut.discard")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApi } from "../api/context.ts";
import { describeProblem } from "../forms/problems.ts";
import { useSubmission } from "../forms/useSubmission.ts";
import { Button } from "../ui/Button.tsx";
import layout from "../ui/layout.module.css";
import { Notice } from "../ui/Notice.tsx";
import styles from "./SignOut.module.css";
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
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const leave = () => signOut(api.session);
  const sendAndLeave = async () => {
    await api.sendUnsentOnce();
    await leave();
  };

  return (
    <dialog ref={dialog} class={styles.dialog} aria-label={t("signOut.question")} onClose={onClose}>
      <div class={layout.stack}>
        <h2>{t("signOut.question")}</h2>
        <p>{t("signOut.effect")}</p>
        <p>{t(`newLink.${api.session.role}`)}</p>
        {api.hasUnsent && <Notice tone="warn">{t("signOut.unsent")}</Notice>}
        {problem && (
          <Notice tone="bad" announce="alert">
            {describeProblem(problem)} {t("signOut.failed")}
          </Notice>
        )}
        <div class={layout.row}>
          <Button onClick={() => dialog.current?.close()}>{t("signOut.stay")}</Button>
          <Button busy={busy} onClick={() => run(sendAndLeave)}>
            {problem ? t("page.retry") : t("signOut.action")}
          </Button>
          {problem && api.hasUnsent && (
            <Button quiet onClick={() => run(leave)}>
              {t("signOut.discard")}
            </Button>
          )}
        </div>
      </div>
    </dialog>
  );
}

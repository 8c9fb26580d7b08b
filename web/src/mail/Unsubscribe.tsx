import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Client } from "../../../client/client.ts";
import { Form } from "../shared/forms/Form.tsx";
import { useSubmission } from "../shared/forms/useSubmission.ts";
import layout from "../shared/ui/layout.module.css";
import { Notice } from "../shared/ui/Notice.tsx";

/** Stops a course's mail, and offers the way back. It waits for a press, since mail scanners open links too. */
export function Unsubscribe({ code }: { code: string }): VNode {
  const [stage, setStage] = useState<"stopQuestion" | "stopped" | "resumed">("stopQuestion");
  const submission = useSubmission();
  const isStopped = stage === "stopped";
  const toggle = async () => {
    await new Client().call("post", isStopped ? "/v1/mail/subscribe" : "/v1/mail/unsubscribe", { code });
    setStage(isStopped ? "resumed" : "stopped");
  };
  return (
    <main class={layout.narrowStack}>
      <h1>Stepwell</h1>
      {submission.problem?.status === 401 ? (
        <Notice announce="alert">{t("mail.deadLink")}</Notice>
      ) : (
        <Form submission={submission} onSubmit={toggle} action={isStopped ? t("mail.resume") : t("mail.stop")}>
          <p role="status">{t(`mail.${stage}`)}</p>
        </Form>
      )}
    </main>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { malformedField } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import layout from "../../shared/ui/layout.module.css";
import { useStartJob } from "../jobs/queries.ts";
import { RecentJobs } from "../jobs/RecentJobs.tsx";
import { GroupSelect, useDescribeReach } from "../parts/GroupSelect.tsx";
import { Page } from "../parts/Page.tsx";
import { useConfirm } from "../parts/useConfirm.tsx";

export default function AnnounceScreen(): VNode {
  const submission = useSubmission();
  const confirm = useConfirm();
  const describeReach = useDescribeReach();
  const startJob = useStartJob();
  const [text, setText] = useDraft("announcement", "");
  const [group, setGroup] = useState("");

  const announce = async () => {
    if (!text.trim()) throw malformedField("text", t("fieldError.required"));
    const effects = [await describeReach(group), t("announce.effect")];
    if (!(await confirm({ title: t("announce.ask"), effects, action: t("page.send") }))) return;
    await startJob({ text, group: group || undefined });
    setText(undefined);
  };

  return (
    <Page title={t("mentorTab.announce")} about={t("about.announce")}>
      <div class={layout.card}>
        <Form submission={submission} onSubmit={announce} action={t("page.send")}>
          <GroupSelect value={group} onInput={setGroup} />
          <Field label={t("announce.text")} rows={5} value={text} onInput={setText} error={submission.errorAt("text")} />
        </Form>
      </div>
      <RecentJobs purposes={["announce"]} />
    </Page>
  );
}

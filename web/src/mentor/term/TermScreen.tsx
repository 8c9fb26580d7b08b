import { t } from "i18next";
import type { VNode } from "preact";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useFields } from "../../shared/forms/useFields.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { href } from "../../shared/frame/route.ts";
import { formatTime } from "../../shared/language/format.ts";
import { Section } from "../../shared/ui/Section.tsx";
import { useRefreshJobs, useStartJob } from "../jobs/queries.ts";
import { RecentJobs } from "../jobs/RecentJobs.tsx";
import { ActionButton } from "../parts/ActionButton.tsx";
import { GroupSelect, useDescribeReach } from "../parts/GroupSelect.tsx";
import { Page } from "../parts/Page.tsx";
import { readTime } from "../parts/time.ts";
import { useConfirm } from "../parts/useConfirm.tsx";
import { useAccess, useGroups } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { RetakeForm } from "./RetakeForm.tsx";
import { Schedule } from "./Schedule.tsx";

export default function TermScreen({ course }: ScreenProps): VNode {
  const isArchived = useAccess().data?.archived;
  return (
    <Page title={t("mentorTab.term")} about={t("about.term")}>
      {!isArchived && (
        <>
          <Section title={t("term.startTitle")}>
            <p>
              {t("term.startHelp")} <a href={href("enrol")}>{t("term.newClass")}</a>
            </p>
            <Schedule course={course} />
            <StartForm />
          </Section>
          <Section title={t("retake.title")}>
            <GroupRetake />
          </Section>
        </>
      )}
      <Archive isArchived={isArchived === true} />
      <RecentJobs purposes={["start", "retake", "archive", "unarchive"]} />
    </Page>
  );
}

function StartForm(): VNode {
  const submission = useSubmission();
  const confirm = useConfirm();
  const describeReach = useDescribeReach();
  const startJob = useStartJob();
  const { values, bind } = useFields({ group: "", start: "" });
  const present = useGroups().data?.items.find(({ name }) => name === values.group)?.startsAt;

  const setStart = async () => {
    const startsAt = readTime(values.start, "start");
    const title = t("term.askStart", { time: formatTime(startsAt) });
    const effects = [await describeReach(values.group), t("term.startEffect")];
    if (!(await confirm({ title, effects, action: t("term.setStart") }))) return;
    await startJob({ kind: "event", group: values.group || undefined, event: { type: "PROFILE_UPDATED", data: { startsAt } } });
  };
  return (
    <Form submission={submission} onSubmit={setStart} action={t("term.setStart")}>
      <GroupSelect {...bind("group")} />
      <Field
        label={t("enrolment.start")}
        note={present && t("term.presentStart", { time: formatTime(present) })}
        kind="time"
        {...bind("start")}
        error={submission.errorAt("start")}
      />
    </Form>
  );
}

function GroupRetake(): VNode {
  const describeReach = useDescribeReach();
  const startJob = useStartJob();
  const { values, bind } = useFields({ group: "" });
  return (
    <RetakeForm
      describeWho={() => describeReach(values.group)}
      onRetake={(data) => startJob({ kind: "event", group: values.group || undefined, event: { type: "RETAKE_STARTED", data } })}
    >
      <GroupSelect {...bind("group")} />
    </RetakeForm>
  );
}

function Archive({ isArchived }: { isArchived: boolean }): VNode {
  const api = useApi();
  const access = useAccess();
  const confirm = useConfirm();
  const describeReach = useDescribeReach();
  const refreshJobs = useRefreshJobs();
  const change = async (method: "put" | "delete") => {
    await api.call(method, "/archive");
    await Promise.all([access.refetch(), refreshJobs()]);
  };
  const putAway = async () => {
    const effects = [await describeReach(""), t("term.archiveEffect"), t("term.archiveKeeps")];
    if (await confirm({ title: t("term.askArchive"), effects, action: t("term.archive") })) await change("put");
  };
  return (
    <Section title={t("term.archiveTitle")}>
      <p>
        {t("term.archiveEffect")} {t("term.archiveKeeps")}
      </p>
      {isArchived ? (
        <ActionButton onClick={() => change("delete")}>{t("term.unarchive")}</ActionButton>
      ) : (
        <ActionButton onClick={putAway}>{t("term.archive")}</ActionButton>
      )}
    </Section>
  );
}

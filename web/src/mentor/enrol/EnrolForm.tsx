import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course, JobRequest } from "../../../../client/schema.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { Tick } from "../../shared/forms/Tick.tsx";
import { useFields } from "../../shared/forms/useFields.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { useStartJob } from "../jobs/queries.ts";
import { GroupField } from "../parts/GroupField.tsx";
import { readTime } from "../parts/time.ts";
import { useConfirm } from "../parts/useConfirm.tsx";
import { useAccess } from "../queries.ts";
import type { RosterRow } from "../readers/roster.ts";
import { hasPassed } from "../term/dates.ts";

/** This is the API's limit for one job. */
const ROWS_MAX = 10_000;

interface Props {
  course: Course;
  rows: RosterRow[];
  /** It is false while the rows are being read again, and the form then waits. */
  isCurrent: boolean;
}

/** Enrols the good rows of a list, or tries that without changing anything. */
export function EnrolForm({ course, rows, isCurrent }: Props): VNode {
  const submission = useSubmission();
  const confirm = useConfirm();
  const startJob = useStartJob();
  const { values, bind } = useFields({ group: "", start: "" });
  const [wantsMail, setWantsMail] = useState(true);
  const [rename, setRename] = useState(false);
  const hasMail = useAccess().data?.mail === true;
  const good = rows.flatMap(({ line, enrolment }) => (enrolment ? [{ line, enrolment }] : []));
  const addressed = good.filter(({ enrolment }) => enrolment.profile.email).length;
  const canInvite = hasMail && addressed > 0;
  const invite = canInvite && wantsMail;
  // A date on the calendar binds a learner who has no start, even if it was meant for an earlier class.
  const lacksStart = !values.start && good.some(({ enrolment }) => !enrolment.startsAt);
  const startsLate = lacksStart && course.tasks?.some(({ due }) => hasPassed(due));
  if (good.length > ROWS_MAX) return <Notice tone="warn">{t("roster.tooMany", { number: ROWS_MAX })}</Notice>;

  const request = (): JobRequest => {
    const group = values.group.trim() || undefined;
    const startsAt = values.start ? readTime(values.start, "start") : undefined;
    const filled = good.map(({ line, enrolment }) => ({
      line,
      enrolment: { ...enrolment, group: enrolment.group || group, startsAt: enrolment.startsAt || startsAt },
    }));
    return { kind: "enrol", rows: filled, invite, rename };
  };
  const enrol = async () => {
    if (!isCurrent) return;
    const job = request();
    const effects = [
      t("roster.updates"),
      invite ? t("roster.mails", { number: addressed }) : t("roster.mailsNobody"),
      startsLate && t("roster.pastDates"),
      rename && t("roster.renames"),
      good.length < rows.length && t("roster.leftOut", { number: rows.length - good.length }),
    ];
    if (await confirm({ title: t("roster.ask", { count: good.length }), effects, action: t("roster.enrol") }))
      await startJob(job);
  };
  const tryFirst = () => isCurrent && submission.run(() => startJob({ ...request(), dryRun: true }));

  return (
    <div class={layout.card}>
      <Form
        submission={{ ...submission, busy: submission.busy || !isCurrent }}
        onSubmit={enrol}
        action={t("roster.enrol")}
        aside={<Button onClick={tryFirst}>{t("roster.try")}</Button>}
      >
        <GroupField label={t("roster.group")} {...bind("group")} />
        <Field
          label={t("enrolment.start")}
          note={t("roster.startNote")}
          kind="time"
          {...bind("start")}
          error={submission.errorAt("start")}
        />
        {startsLate && <Notice tone="warn">{t("roster.pastDates")}</Notice>}
        {canInvite ? (
          <Tick checked={wantsMail} onChange={setWantsMail}>
            {t("roster.invite")}
          </Tick>
        ) : (
          <p class={typography.muted}>{t("roster.mailsNobody")}</p>
        )}
        <Tick checked={rename} onChange={setRename}>
          {t("roster.rename")}
        </Tick>
      </Form>
    </div>
  );
}

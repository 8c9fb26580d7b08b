import { t } from "i18next";
import type { VNode } from "preact";
import type { Course, Learner } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { goTo } from "../../shared/frame/route.ts";
import layout from "../../shared/ui/layout.module.css";
import { Section } from "../../shared/ui/Section.tsx";
import { ActionButton } from "../parts/ActionButton.tsx";
import { Folded } from "../parts/Folded.tsx";
import { useConfirm } from "../parts/useConfirm.tsx";
import { useIsOwner } from "../parts/useIsOwner.ts";
import { RetakeForm } from "../term/RetakeForm.tsx";
import { DetailsForm } from "./DetailsForm.tsx";
import { EnrolmentForm } from "./EnrolmentForm.tsx";
import { LinkForm } from "./LinkForm.tsx";
import { ObservationForm } from "./ObservationForm.tsx";
import { OwnDeadline } from "./OwnDeadline.tsx";

/** All that staff can change about one learner. */
export function Manage({ learner, course }: { learner: Learner; course: Course }): VNode {
  const api = useApi();
  const isOwner = useIsOwner();
  const { learnerId, profile } = learner;
  return (
    <Section title={t("manage.title")}>
      <Folded title={t("manage.details")}>
        <DetailsForm learner={learner} />
      </Folded>
      <Folded title={t("enrolment.title")}>
        <EnrolmentForm learner={learner} course={course} />
      </Folded>
      <Folded title={t("mentorTab.deadlines")}>
        <OwnDeadline learner={learnerId} course={course} />
      </Folded>
      <Folded title={t("observation.record")}>
        <ObservationForm learner={learnerId} course={course} />
      </Folded>
      {isOwner && (
        <>
          <Folded title={t("link.new")}>
            <LinkForm learner={learner} />
          </Folded>
          <Folded title={t("retake.title")}>
            <RetakeForm
              describeWho={async () => t("reach.one", { name: profile.name })}
              onRetake={(data) => api.send({ type: "RETAKE_STARTED", data }, { learner: learnerId })}
            />
          </Folded>
        </>
      )}
      <div class={layout.row}>
        <Holds learner={learner} />
        {isOwner && <Remove learner={learner} />}
      </div>
    </Section>
  );
}

/** Pauses or withdraws a learner, or brings them back. */
function Holds({ learner: { learnerId, status, profile } }: { learner: Learner }): VNode {
  const api = useApi();
  const confirm = useConfirm();
  const options = { learner: learnerId };
  const withdraw = async () => {
    const title = t("manage.askWithdraw", { name: profile.name });
    const effects = [t("manage.withdrawEffect"), t("manage.withdrawKeeps")];
    if (await confirm({ title, effects, action: t("manage.withdraw") })) await api.send({ type: "WITHDRAWN" }, options);
  };
  const resume = () => api.send({ type: "RESUMED" }, options);
  if (status === "withdrawn") return <ActionButton onClick={resume}>{t("manage.bringBack")}</ActionButton>;
  return (
    <>
      {status === "paused" ? (
        <ActionButton onClick={resume}>{t("pause.resume")}</ActionButton>
      ) : (
        <ActionButton onClick={() => api.send({ type: "PAUSED" }, options)}>{t("manage.pause")}</ActionButton>
      )}
      <ActionButton onClick={withdraw}>{t("manage.withdraw")}</ActionButton>
    </>
  );
}

function Remove({ learner: { learnerId, profile } }: { learner: Learner }): VNode {
  const api = useApi();
  const confirm = useConfirm();
  const remove = async () => {
    const title = t("manage.askRemove", { name: profile.name });
    const effects = [t("manage.removeEffect"), t("manage.removeKeeps"), t("console.noUndo")];
    if (!(await confirm({ title, effects, action: t("manage.removeForGood") }))) return;
    await api.call("delete", "/learners/{learner}", { learner: learnerId });
    goTo("cohort");
  };
  return <ActionButton onClick={remove}>{t("manage.remove")}</ActionButton>;
}

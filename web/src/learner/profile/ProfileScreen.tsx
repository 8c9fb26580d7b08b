import { t } from "i18next";
import type { VNode } from "preact";
import { MailChoice } from "../../mail/MailChoice.tsx";
import { SignOut } from "../../shared/session/SignOut.tsx";
import layout from "../../shared/ui/layout.module.css";
import type { ScreenProps } from "../screens.ts";
import { GoalsForm } from "./GoalsForm.tsx";
import { PauseForm } from "./PauseForm.tsx";
import { ProfileForm } from "./ProfileForm.tsx";

export default function ProfileScreen({ me, course }: ScreenProps): VNode {
  return (
    <>
      <h1>{t("learnerTab.profile")}</h1>
      <div class={layout.card}>
        <ProfileForm profile={me.profile} courseLanguage={course.language} />
      </div>
      <MailChoice me={me} />
      {course.goals.length > 1 && <GoalsForm me={me} course={course} />}
      {me.status !== "withdrawn" && me.status !== "paused" && (
        <div class={layout.card}>
          <PauseForm />
        </div>
      )}
      <SignOut />
    </>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useApi } from "../../shared/api/context.ts";
import { signOut } from "../../shared/session/session.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import type { ScreenProps } from "../screens.ts";
import { PauseForm } from "./PauseForm.tsx";
import { ProfileForm } from "./ProfileForm.tsx";

export default function ProfileScreen({ me }: ScreenProps): VNode {
  const { session } = useApi();
  return (
    <>
      <h1>{t("learnerTab.profile")}</h1>
      <div class={layout.card}>
        <ProfileForm profile={me.profile} />
      </div>
      {me.status !== "withdrawn" && (
        <div class={layout.card}>
          <PauseForm paused={me.status === "paused"} />
        </div>
      )}
      <div>
        <Button onClick={() => signOut(session)}>{t("signIn.signOut")}</Button>
      </div>
    </>
  );
}

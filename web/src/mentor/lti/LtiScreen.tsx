import { t } from "i18next";
import type { VNode } from "preact";
import { Section } from "../../shared/ui/Section.tsx";
import { Page } from "../parts/Page.tsx";
import { useAccess } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { RefusedGrades } from "./RefusedGrades.tsx";
import { Rosters } from "./Rosters.tsx";

export default function LtiScreen({ course }: ScreenProps): VNode {
  const hasWholeCourse = useAccess().data?.groups.length === 0;
  return (
    <Page title={t("mentorTab.lti")} about={t("about.lti")}>
      <Section title={t("lti.grades")}>
        <RefusedGrades course={course} />
      </Section>
      {hasWholeCourse && (
        <Section title={t("lti.rosters")}>
          <Rosters />
        </Section>
      )}
    </Page>
  );
}

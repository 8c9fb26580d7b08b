import { keepPreviousData, useQuery } from "@tanstack/preact-query";
import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course } from "../../../../client/schema.ts";
import { Select } from "../../shared/forms/Select.tsx";
import { useSettled } from "../../shared/forms/useSettled.ts";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import { RecentJobs } from "../jobs/RecentJobs.tsx";
import { Page } from "../parts/Page.tsx";
import { readRoster } from "../readers/roster.ts";
import type { ScreenProps } from "../screens.ts";
import { type ChosenColumns, ColumnChoice } from "./ColumnChoice.tsx";
import { EnrolForm } from "./EnrolForm.tsx";
import { Preview } from "./Preview.tsx";
import { type Source, SourceFields } from "./SourceFields.tsx";

/** These are what a spreadsheet saves as CSV on Windows, in the regions that do not use UTF-8. */
const ENCODINGS = ["windows-1252", "windows-1250", "windows-1251", "windows-1258", "windows-1256", "gbk", "shift_jis"] as const;

export default function EnrolScreen({ course }: ScreenProps): VNode {
  const [source, setSource] = useState<Source>();
  return (
    <Page title={t("mentorTab.enrol")} about={t("about.enrol")}>
      <SourceFields source={source} onChange={setSource} />
      {source && <Reading key={source.fileId} source={source} course={course} />}
      <RecentJobs purposes={["enrol"]} />
    </Page>
  );
}

/** What was read from a list, and the way to enrol it. The list leaves the browser only then. */
function Reading({ source, course }: { source: Source; course: Course }): VNode {
  const [columns, setColumns] = useState<ChosenColumns>({});
  const [encoding, setEncoding] = useState("");
  const settled = useSettled(source);
  const query = useQuery({
    queryKey: ["roster", settled.fileId ?? settled.content, columns, encoding],
    queryFn: () => readRoster(settled.content, { goals: course.goals.map(({ id }) => id), columns, encoding }),
    placeholderData: keepPreviousData,
  });
  const isCurrent = settled === source && !query.isPlaceholderData;

  return (
    <Loaded from={query}>
      {(roster) => (
        <>
          <Section title={t("roster.preview")}>
            {roster.problem && (
              <Notice tone="warn" announce="alert">
                {roster.headings.length > 0 ? t("roster.chooseColumns") : `${t("roster.unreadable")} ${roster.problem}`}
              </Notice>
            )}
            {source.fileId && (encoding || (roster.problem && roster.headings.length === 0)) && (
              <Select
                label={t("roster.encoding")}
                value={encoding}
                onInput={setEncoding}
                options={[["", "UTF-8"], ...ENCODINGS.map((name) => [name, t(`encoding.${name}`)] as const)]}
              />
            )}
            {roster.headings.length > 0 && <ColumnChoice headings={roster.headings} chosen={columns} onChange={setColumns} />}
            {!roster.problem && <Preview roster={roster} />}
          </Section>
          {roster.rows.some(({ enrolment }) => enrolment) && (
            <EnrolForm course={course} rows={roster.rows} isCurrent={isCurrent} />
          )}
        </>
      )}
    </Loaded>
  );
}

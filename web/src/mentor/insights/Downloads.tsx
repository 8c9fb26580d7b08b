import { t } from "i18next";
import type { VNode } from "preact";
import { useApi } from "../../shared/api/context.ts";
import { download, downloadSheet } from "../../shared/ui/download.ts";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { ActionButton } from "../parts/ActionButton.tsx";
import { readSheet } from "./readSheet.ts";

const SHEETS = ["gradebook", "report", "answers"] as const;

interface Props {
  sheet: (typeof SHEETS)[number];
  /** Keeps the file to one group, unless it is empty. */
  group?: string;
}

export function DownloadButton({ sheet, group = "" }: Props): VNode {
  const api = useApi();
  const save = async () => {
    const name = `${[api.session.course, group, sheet].filter(Boolean).join("-")}.csv`;
    const csv = await readSheet(api.session, `${sheet}.csv`, group);
    // The answers are for programs, which would take a byte order mark for part of the first heading.
    if (sheet === "answers") download(name, csv);
    else downloadSheet(name, csv);
  };
  return (
    <ActionButton onClick={save} whileBusy={t("downloads.preparing")}>
      {t(`downloads.${sheet}`)}
    </ActionButton>
  );
}

/** Offers every report as a file. */
export function DownloadsPanel(): VNode {
  return (
    <Section title={t("downloads.title")}>
      <List look="ruled">
        {SHEETS.map((sheet) => (
          <li key={sheet} class={layout.tightStack}>
            <p class={typography.muted}>{t(`downloads.${sheet}About`)}</p>
            <DownloadButton sheet={sheet} />
          </li>
        ))}
      </List>
    </Section>
  );
}

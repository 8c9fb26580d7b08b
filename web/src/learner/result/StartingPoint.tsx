import { t } from "i18next";
import type { VNode } from "preact";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import { usePath, useResults } from "../queries.ts";
import { describePlace } from "../tasks/path.ts";

/** What the diagnostic comes to. Once other work is handed in, the learner's place is no longer where they started. */
export function StartingPoint({ evaluationId }: { evaluationId: string }): VNode {
  const path = usePath().data;
  const isNewest = useResults().data?.at(-1)?.id === evaluationId;
  const place = path && isNewest && (describePlace(path) ?? path.next.title);
  return (
    <Section title={t("diagnostic.title")}>
      {place && (
        <strong>
          <InlineMarkdown text={place} />
        </strong>
      )}
      <p>{t("diagnostic.noVerdict")}</p>
    </Section>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import type { Path } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { ButtonLink } from "../../shared/ui/Button.tsx";
import { InlineMarkdown, Markdown } from "../../shared/ui/Markdown.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { describePlace } from "./path.ts";

/** Where the learner is, what comes next, and why. */
export function NextUp({ path }: { path: Path }): VNode {
  const { next, units } = path;
  const needed = units.filter(({ state }) => state !== "optional");
  const done = needed.filter(({ state }) => state === "done");
  const place = describePlace(path);
  return (
    <>
      <div class={typography.muted}>
        {place && <InlineMarkdown text={place} />}
        <p>{t("path.done", { done: done.length, total: needed.length })}</p>
      </div>
      <Section title={t("path.next")}>
        {next.title && (
          <strong>
            <InlineMarkdown text={next.title} />
          </strong>
        )}
        <Markdown text={next.why} />
        {next.taskId && (
          <div>
            <ButtonLink href={href("now")}>{t("result.continue")}</ButtonLink>
          </div>
        )}
      </Section>
    </>
  );
}

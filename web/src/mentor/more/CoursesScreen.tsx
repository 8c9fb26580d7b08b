import { useQuery } from "@tanstack/preact-query";
import { t } from "i18next";
import type { VNode } from "preact";
import type { ListedCourse } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { currentLanguage } from "../../shared/language/languages.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { switchCourse } from "../../shared/session/session.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Page } from "../parts/Page.tsx";
import { SourceButton } from "../parts/SourceButton.tsx";
import { useClient } from "../parts/useClient.ts";
import { useIsOwner } from "../parts/useIsOwner.ts";

export default function CoursesScreen(): VNode {
  const isOwner = useIsOwner();
  const query = useCourses();
  return (
    <Page title={t("mentorTab.courses")} about={isOwner ? t("courses.source") : undefined}>
      <Loaded from={query}>
        {(courses) => (
          <List look="spaced">
            {courses.map((course) => (
              <Row key={course.id} course={course} />
            ))}
          </List>
        )}
      </Loaded>
    </Page>
  );
}

/** The courses that this sign-in opens, with those that are put away last. */
function useCourses() {
  const client = useClient();
  const locale = currentLanguage();
  return useQuery({
    queryKey: ["courses", locale],
    async queryFn() {
      const courses: ListedCourse[] = [];
      for await (const course of client.list("/v1/courses", { locale })) {
        // The console cannot open a course that is only a draft.
        if (!course.unpublished) courses.push(course);
      }
      return courses.sort((a, b) => Number(a.archived) - Number(b.archived));
    },
  });
}

function Row({ course: { id, title, archived } }: { course: ListedCourse }): VNode {
  const { session } = useApi();
  const isOwner = useIsOwner();
  const isOpen = id === session.course;
  return (
    <li class={layout.tightCardStack}>
      <div class={layout.row}>
        <h2>
          <InlineMarkdown text={title} />
        </h2>
        {isOpen && <Badge tone="good">{t("courses.here")}</Badge>}
        {archived && <Badge>{t("courses.archived")}</Badge>}
      </div>
      <p class={typography.muted}>{id}</p>
      <div class={layout.row}>
        {!isOpen && (
          <Button label={`${t("tasks.open")}: ${flatText(title)}`} onClick={() => switchCourse(session, id)}>
            {t("tasks.open")}
          </Button>
        )}
        {isOwner && <SourceButton course={id} label={`${t("courses.download")}: ${flatText(title)}`} />}
      </div>
    </li>
  );
}

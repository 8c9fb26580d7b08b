import { t } from "i18next";
import type { VNode } from "preact";
import type { Path, PathTask } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { InlineMarkdown, Markdown } from "../../shared/ui/Markdown.tsx";
import { findTask } from "./path.ts";

/** Says why a task cannot be started, and leads to the tasks that open it. */
export function WhyClosed({ path, task }: { path: Path; task: PathTask }): VNode {
  const openers = task.opensAfter?.flatMap((id) => findTask(path, id) ?? []);
  return (
    <>
      <Markdown text={task.why ?? ""} />
      {openers?.map(({ id, title }) => (
        <p key={id}>
          <a href={href("task", id)}>
            <InlineMarkdown text={t("path.goTo", { title })} />
          </a>
        </p>
      ))}
    </>
  );
}

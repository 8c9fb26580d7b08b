import { t } from "i18next";
import type { VNode } from "preact";
import { ErrorText } from "../../../shared/forms/ErrorText.tsx";
import { describeProblem } from "../../../shared/forms/problems.ts";
import { Select } from "../../../shared/forms/Select.tsx";
import { useSubmission } from "../../../shared/forms/useSubmission.ts";
import { optionsOf } from "../../parts/options.ts";
import { useOutline } from "../queries.ts";
import { useItemWrites } from "./writes.ts";

/** Moves a task within the course. */
export function TaskPlace({ id }: { id: string }): VNode {
  const { tasks } = useOutline();
  const { read, put } = useItemWrites();
  const { run, problem } = useSubmission();
  const others = tasks.filter((task) => task.id !== id);
  const moveAfter = async (previous: string) => {
    const ids = others.map((task) => task.id);
    await put(await read({ kind: "order", id: "tasks" }), { content: ids.toSpliced(ids.indexOf(previous) + 1, 0, id) });
  };
  return (
    <div>
      <Select
        label={t("editor.comesAfter")}
        value={tasks[tasks.findIndex((task) => task.id === id) - 1]?.id ?? ""}
        options={[["", t("editor.comesFirst")], ...optionsOf(others)]}
        onInput={(previous) => run(() => moveAfter(previous))}
      />
      <ErrorText error={problem && describeProblem(problem)} announce="alert" />
    </div>
  );
}

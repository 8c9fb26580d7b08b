import type { VNode } from "preact";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { useTask } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { TaskView } from "./TaskView.tsx";

/** A task that the learner chose for themselves. */
export default function TaskScreen({ id, section }: ScreenProps): VNode {
  const query = useTask(id);
  return <Loaded from={query}>{(task) => <TaskView task={task} section={section} />}</Loaded>;
}

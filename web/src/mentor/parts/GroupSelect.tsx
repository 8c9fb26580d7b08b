import { t } from "i18next";
import type { VNode } from "preact";
import { Select, type SelectOption } from "../../shared/forms/Select.tsx";
import { useGroups } from "../queries.ts";

interface Props {
  value: string;
  onInput(group: string): void;
}

/** Picks one of the course's groups, or "" for all its learners. A course with no groups has nothing to pick. */
export function GroupSelect({ value, onInput }: Props): VNode | null {
  const groups = useGroups().data?.items ?? [];
  const options = groups.map(({ name, learners }): SelectOption => [name, `${name} (${learners})`]);
  // An address may name a group that has since been emptied.
  if (value && !groups.some(({ name }) => name === value)) options.push([value, value]);
  if (options.length === 0) return null;
  return (
    <Select label={t("console.group")} value={value} onInput={onInput} options={[["", t("console.everyone")], ...options]} />
  );
}

/** Returns a function that says whom work over a group will reach, counted at the moment of asking. */
export function useDescribeReach(): (group: string) => Promise<string> {
  const { refetch } = useGroups();
  return async (group) => {
    const { data } = await refetch({ throwOnError: true });
    if (!group) return t("reach.all", { count: data?.learners ?? 0 });
    return t("reach.group", { group, count: data?.items.find(({ name }) => name === group)?.learners ?? 0 });
  };
}

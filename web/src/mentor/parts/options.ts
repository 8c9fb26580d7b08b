import type { SelectOption } from "../../shared/forms/Select.tsx";
import { flatText } from "../../shared/markdown/parse.ts";

/** Lists skills, tasks or the like for a menu, which cannot show the Markdown of their titles. */
export function optionsOf(named: { id: string; title: string }[]): SelectOption[] {
  return named.map(({ id, title }) => [id, flatText(title)]);
}

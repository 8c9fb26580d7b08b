import { t } from "i18next";
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Question, Task } from "../../../../client/schema.ts";
import { currentLanguage } from "../../shared/language/languages.ts";
import { LocaleContext } from "../../shared/questions/useReading.ts";
import typography from "../../shared/ui/typography.module.css";

/** Says so if any of some questions, or the task that asks them, is not in the learner's language. */
export function OtherLanguage({ task, questions }: { task?: Task; questions: Question[] }): VNode | null {
  const own = useContext(LocaleContext) ?? currentLanguage();
  const tags = [task?.language, ...questions.map(({ promptLanguage }) => promptLanguage)];
  const languages = new Set(tags.map((tag = own) => withoutRegion(tag)));
  languages.delete(withoutRegion(own));
  if (languages.size === 0) return null;
  const names = new Intl.DisplayNames(currentLanguage(), { type: "language" });
  const listed = [...languages].map((tag) => names.of(tag)).join(", ");
  return <p class={typography.muted}>{t("notice.otherLanguage", { languages: listed })}</p>;
}

function withoutRegion(tag: string): string {
  return new Intl.Locale(tag).language;
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { currentLanguage } from "../../shared/language/languages.ts";
import { LocaleContext } from "../../shared/questions/useReading.ts";
import typography from "../../shared/ui/typography.module.css";

/** Says so if any of some texts is not in the learner's language. */
export function OtherLanguage({ of: texts }: { of: { language?: string }[] }): VNode | null {
  const own = useContext(LocaleContext) ?? currentLanguage();
  const languages = new Set(texts.map(({ language = own }) => withoutRegion(language)));
  languages.delete(withoutRegion(own));
  if (languages.size === 0) return null;
  const names = new Intl.DisplayNames(currentLanguage(), { type: "language" });
  const listed = [...languages].map((tag) => names.of(tag)).join(", ");
  return <p class={typography.muted}>{t("notice.otherLanguage", { languages: listed })}</p>;
}

function withoutRegion(tag: string): string {
  return new Intl.Locale(tag).language;
}

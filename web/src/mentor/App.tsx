import { t } from "i18next";
import type { VNode } from "preact";
import { useRoute } from "../shared/frame/route.ts";
import { Shell } from "../shared/frame/Shell.tsx";
import { useScreen } from "../shared/frame/screens.tsx";
import { LANGUAGES, pickLanguage } from "../shared/language/languages.ts";
import { useLanguage } from "../shared/language/useLanguage.ts";
import { SignOut } from "../shared/session/SignOut.tsx";
import { useDraft } from "../shared/session/useDraft.ts";
import { Loaded, Loading } from "../shared/ui/Loaded.tsx";
import layout from "../shared/ui/layout.module.css";
import { ConfirmProvider } from "./parts/useConfirm.tsx";
import { useCourse } from "./queries.ts";
import { SCREENS, TABS } from "./screens.ts";

export function App(): VNode {
  const [screenName, ...params] = useRoute();
  const screen = SCREENS.find(({ name }) => name === screenName) ?? SCREENS[0];
  const drawScreen = useScreen(SCREENS, screen);

  const [chosenTag, chooseTag] = useDraft("language", "");
  const tag = pickLanguage(chosenTag, ...navigator.languages);
  const language = useLanguage(tag);
  const courseQuery = useCourse(tag);

  return (
    <Shell
      wide
      title={courseQuery.data?.title}
      tabs={TABS.map((name) => ({ name, label: t(`mentorTab.${name}`) }))}
      currentTab={screen.tab}
      view={screen.keepsPlace ? screen.name : [screen.name, ...params].join("/")}
      language={language}
      tools={<Tools languageTag={tag} onLanguage={chooseTag} />}
    >
      <ConfirmProvider>
        <Loaded from={courseQuery}>{(course) => (language === "loading" ? <Loading /> : drawScreen({ course, params }))}</Loaded>
      </ConfirmProvider>
    </Shell>
  );
}

function Tools({ languageTag, onLanguage }: { languageTag: string; onLanguage(tag: string): void }): VNode {
  return (
    <div class={layout.row}>
      <select aria-label={t("page.language")} value={languageTag} onChange={(event) => onLanguage(event.currentTarget.value)}>
        {[...LANGUAGES].map(([tag, name]) => (
          <option key={tag} value={tag}>
            {name}
          </option>
        ))}
      </select>
      <SignOut quiet />
    </div>
  );
}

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
import { Notice } from "../shared/ui/Notice.tsx";
import { ConfirmProvider } from "./parts/useConfirm.tsx";
import { useAccess, useCourse } from "./queries.ts";
import { type ListedName, SCREENS, TABS } from "./screens.ts";

export function App(): VNode {
  const [screenName, ...params] = useRoute();
  const access = useAccess();
  // Until the role is known no screen is ruled out, so that the one in the address starts to load.
  const screens = SCREENS.filter(({ listed }) => listed !== "owner" || access.data?.role !== "mentor");
  const screen = screens.find(({ name }) => name === screenName) ?? SCREENS[0];
  const drawScreen = useScreen(SCREENS, screen);
  const listed = screens.filter(({ listed }) => listed).map(({ name }) => name as ListedName);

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
      {access.data?.archived && <Notice tone="warn">{t("console.archived")}</Notice>}
      <ConfirmProvider>
        <Loaded from={access}>
          {() => (
            <Loaded from={courseQuery}>
              {(course) => (language === "loading" ? <Loading /> : drawScreen({ course, params, listed }))}
            </Loaded>
          )}
        </Loaded>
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

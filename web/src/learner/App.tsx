import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApi } from "../shared/api/context.ts";
import { useRoute } from "../shared/frame/route.ts";
import { Shell } from "../shared/frame/Shell.tsx";
import { findScreen, useScreen } from "../shared/frame/screens.tsx";
import { pickLanguage } from "../shared/language/languages.ts";
import { useLanguage } from "../shared/language/useLanguage.ts";
import { LocaleContext } from "../shared/questions/useReading.ts";
import { keepContact } from "../shared/session/contact.ts";
import { Loaded, Loading } from "../shared/ui/Loaded.tsx";
import { useUnread } from "./messages/useUnread.ts";
import { Notices } from "./notices/Notices.tsx";
import { useCourse, useMe, useMessages } from "./queries.ts";
import { SCREENS, TABS } from "./screens.ts";
import { StrandedNotice } from "./task/StrandedNotice.tsx";
import { FormsContext, useStrandedWork } from "./task/stranded.ts";
import { useShowResults } from "./task/useShowResults.ts";
import { useReportTimeZone } from "./useReportTimeZone.ts";

export function App(): VNode {
  const { drafts } = useApi();
  const [screenName, id = "", section] = useRoute();
  const screen = findScreen(SCREENS, screenName);
  const drawScreen = useScreen(SCREENS, screen);
  const readingMessages = screen.name === "messages";

  const meQuery = useMe({ awaitingReply: readingMessages });
  const courseQuery = useCourse();
  const me = meQuery.data;
  const course = courseQuery.data;
  // The messages wait for the learner, so that none can arrive unseen between the two reads.
  const messages = useMessages({ enabled: me !== undefined });
  const unread = useUnread(messages.data, readingMessages);
  const language = useLanguage(me && course && pickLanguage(me.profile.locale, course.language));
  const { byTask, dismiss, forms } = useStrandedWork();
  useShowResults();
  useReportTimeZone(me, meQuery.refetch);

  useEffect(() => {
    if (course) keepContact(course.id, course.contact);
  }, [course]);

  useEffect(() => {
    if (me?.retakenAt) drafts.noteRetake(me.retakenAt);
  }, [me?.retakenAt]);

  const tabs = TABS.map((name) => ({
    name,
    label: t(`learnerTab.${name}`),
    news: name === "messages" && unread ? t("messages.unread") : undefined,
  }));
  const shownId = screen.name === "now" ? me?.task?.id : id;

  return (
    <LocaleContext.Provider value={me?.profile.locale ?? course?.language}>
      <Shell
        title={course?.title}
        credit={course?.credit}
        tabs={tabs}
        currentTab={screen.tab}
        view={`${screen.name}/${shownId}`}
        language={language}
        textLanguage={course?.textLanguage}
      >
        {me && course && <Notices me={me} course={course} messages={messages.data} unread={unread} />}
        {Object.entries(byTask).map(
          ([taskId, work]) =>
            work && <StrandedNotice key={taskId} taskId={taskId} work={work} onDismiss={() => dismiss(taskId)} />,
        )}
        <FormsContext.Provider value={forms}>
          <Loaded from={meQuery}>
            {(me) => (
              <Loaded from={courseQuery}>
                {(course) => (language === "loading" ? <Loading /> : drawScreen({ me, course, id, section }))}
              </Loaded>
            )}
          </Loaded>
        </FormsContext.Provider>
      </Shell>
    </LocaleContext.Provider>
  );
}

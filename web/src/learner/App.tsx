import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Learner } from "../../../client/schema.ts";
import { useRoute } from "../shared/frame/route.ts";
import { Shell } from "../shared/frame/Shell.tsx";
import { findScreen, useScreen } from "../shared/frame/screens.tsx";
import { formatTime } from "../shared/language/format.ts";
import { pickLanguage } from "../shared/language/languages.ts";
import { useLanguage } from "../shared/language/useLanguage.ts";
import { LocaleContext } from "../shared/questions/useReading.ts";
import { keepContact } from "../shared/session/contact.ts";
import { Loaded, Loading } from "../shared/ui/Loaded.tsx";
import { Notice } from "../shared/ui/Notice.tsx";
import { useUnread } from "./messages/useUnread.ts";
import { useCourse, useMe, useMessages } from "./queries.ts";
import { SCREENS, TABS } from "./screens.ts";
import { StrandedNotice } from "./task/StrandedNotice.tsx";
import { StrandContext, useStrandedWork } from "./task/stranded.ts";
import { useReportTimeZone } from "./useReportTimeZone.ts";

export function App(): VNode {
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
  const [strandedByTask, strand] = useStrandedWork();
  useReportTimeZone(me, meQuery.refetch);

  useEffect(() => {
    if (course) keepContact(course.id, course.contact);
  }, [course]);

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
      >
        {me && <StatusNotice me={me} />}
        {Object.entries(strandedByTask).map(
          ([taskId, work]) => work && <StrandedNotice key={taskId} work={work} onDismiss={() => strand(taskId, undefined)} />,
        )}
        <StrandContext.Provider value={strand}>
          <Loaded from={meQuery}>
            {(me) => (
              <Loaded from={courseQuery}>
                {(course) => (language === "loading" ? <Loading /> : drawScreen({ me, course, id, section }))}
              </Loaded>
            )}
          </Loaded>
        </StrandContext.Provider>
      </Shell>
    </LocaleContext.Provider>
  );
}

/** Tells a learner who is not active that they are paused, withdrawn or yet to start. */
function StatusNotice({ me }: { me: Learner }): VNode | null {
  if (me.status === "active") return null;
  return (
    <Notice tone="warn">
      {t(`status.${me.status}`)}
      {me.pausedUntil && ` → ${formatTime(me.pausedUntil)}`}
    </Notice>
  );
}

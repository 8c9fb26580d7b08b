import { t } from "i18next";
import type { VNode } from "preact";
import type { Learner, Message, OwnCourse } from "../../../../client/schema.ts";
import { formatTime } from "../../shared/language/format.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Dismiss, isRecent, News } from "./News.tsx";
import { StatusNotice } from "./StatusNotice.tsx";

interface Props {
  me: Learner;
  course: OwnCourse;
  messages: Message[] | undefined;
  /** Some of the messages have not been read. */
  unread: boolean;
}

/** What the learner should know whichever screen they are on. */
export function Notices({ me, course, messages = [], unread }: Props): VNode {
  return (
    <>
      <StatusNotice me={me} />
      {me.retakenAt && <Retaken at={me.retakenAt} />}
      <News path={course.path} messages={messages} unread={unread} />
    </>
  );
}

/** Says why the learner's levels have gone back to nothing. */
function Retaken({ at }: { at: string }): VNode | null {
  const [dismissed, dismiss] = useDraft("retakeSeen", "");
  if (dismissed === at || !isRecent(at)) return null;
  return (
    <Notice>
      <p>{t("notice.retaken", { time: formatTime(at) })}</p>
      <Dismiss onClick={() => dismiss(at)} />
    </Notice>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Message, Path } from "../../../../client/schema.ts";
import { href, useRoute } from "../../shared/frame/route.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import { findTask } from "../tasks/path.ts";

/** More would push the learner's task off a phone's screen. The rest are under Messages. */
const NOTICES_MAX = 2;
const RECENT_MS = 14 * 24 * 60 * 60_000;

/** Only the browser knows what it has shown, so a new device is not told of what is long past. */
export function isRecent(time: string): boolean {
  return Date.now() - Date.parse(time) < RECENT_MS;
}

/** The feedback that comes at once with a hand-in is not among the messages, so any that is has come late. */
function isNews({ kind, from, at }: Message): boolean {
  // The agent's word that it has called a mentor is of the kind "mentor" too, but is from nobody.
  const isFromPerson = from !== undefined;
  return (isFromPerson || kind === "feedback" || kind === "announcement") && isRecent(at);
}

/** Tells of a late mark, a dead link, a mentor's words or an announcement, until the learner has been where it leads. */
export function News({ path, messages, unread }: { path: Path; messages: Message[]; unread: boolean }): VNode {
  const [screen, id] = useRoute();
  const [seenIds, setSeenIds] = useDraft<string[]>("newsSeen", []);
  const news = messages.filter(isNews);
  const isOnShow = ({ evaluationId }: Message) => screen === "messages" || (screen === "result" && id === evaluationId);
  const unseen = news.filter((message) => !seenIds.includes(message.id));
  const see = (isSeen: (message: Message) => boolean) =>
    setSeenIds(news.filter((message) => isSeen(message) || seenIds.includes(message.id)).map(({ id }) => id));

  const isAnyOnShow = unseen.some(isOnShow);
  useEffect(() => {
    if (isAnyOnShow) see(isOnShow);
  }, [isAnyOnShow]);

  // Messages that lead to one place share a notice.
  const newestByPlace = new Map(unseen.filter((message) => !isOnShow(message)).map((message) => [placeOf(message), message]));
  const shown = unread ? [...newestByPlace].slice(-NOTICES_MAX) : [];
  return (
    <>
      {shown.map(([place, message]) => (
        <Notice key={place} announce="status">
          <p>{describe(message, path)}</p>
          <div class={layout.row}>
            <a href={place}>{message.evaluationId ? t("notice.seeResult") : t("notice.read")}</a>
            <Dismiss onClick={() => see((other) => placeOf(other) === place)} />
          </div>
        </Notice>
      ))}
    </>
  );
}

function placeOf({ evaluationId }: Message): string {
  return evaluationId ? href("result", evaluationId) : href("messages");
}

function describe({ kind, evaluationId, about, taskId = "" }: Message, path: Path): string {
  if (kind === "announcement") return t("notice.announcement");
  if (kind === "mentor" && !evaluationId) return t("notice.mentor");
  const title = about ?? findTask(path, taskId)?.title;
  return title ? t("notice.work", { title: flatText(title) }) : t("notice.workUnnamed");
}

export function Dismiss({ onClick }: { onClick(): void }): VNode {
  return (
    <Button quiet onClick={onClick}>
      {t("stranded.dismiss")}
    </Button>
  );
}

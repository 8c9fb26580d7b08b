import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course, Learner } from "../../../client/schema.ts";
import { Loaded } from "../shared/forms.tsx";
import { useApi, useBeat, useResource, useRoute } from "../shared/hooks.ts";
import { speak, when } from "../shared/i18n.ts";
import { Shell, start } from "../shared/Shell.tsx";
import { Messages, useMessages } from "./Messages.tsx";
import { Profile } from "./Profile.tsx";
import { Progress } from "./Progress.tsx";
import { Result } from "./Result.tsx";
import { ChosenTask, Now } from "./TaskPage.tsx";
import { Tasks } from "./Tasks.tsx";
import { t } from "./words.ts";

const POLL_MS = { expecting: 2000, otherwise: 20_000 };
const TABS = ["now", "tasks", "progress", "messages", "profile"] as const;
const TAB_OF: Record<string, string> = { "": "now", result: "tasks", task: "tasks" };

function App(): VNode {
  const api = useApi();
  const [page = "", id = ""] = useRoute();
  const [awaiting, setAwaiting] = useState(false);
  const beat = useBeat(awaiting || page === "messages" ? POLL_MS.expecting : POLL_MS.otherwise);
  // Only this is polled. All else is read again when its revision changes.
  const me = useResource("me", beat, async () => {
    const learner = await api.get("/learners/{learner}");
    setAwaiting(learner.awaitingGrade);
    return learner;
  });
  const course = useResource("course", me.value?.profile.locale, () => api.get("/learners/{learner}/course"));
  const messages = useMessages(me.value?.revision, page === "messages");
  if (me.value) speak(me.value.profile.locale, course.value?.language);

  const show = (learner: Learner, outline: Course) => {
    switch (page) {
      case "tasks":
        return <Tasks me={learner} />;
      case "task":
        return <ChosenTask me={learner} id={id} />;
      case "result":
        return <Result key={id} me={learner} id={id} />;
      case "progress":
        return <Progress me={learner} course={outline} />;
      case "messages":
        return <Messages from={messages.list} />;
      case "profile":
        return <Profile me={learner} />;
      default:
        return <Now me={learner} />;
    }
  };
  const tab = TAB_OF[page] ?? page;
  const { status = "active", pausedUntil, task } = me.value ?? {};
  return (
    <Shell
      title={course.value?.title ?? "Stepwell"}
      tabs={TABS.map((route) => ({
        route,
        label: t(route),
        fresh: route === "messages" && messages.unread ? t("unread") : undefined,
      }))}
      current={tab}
      view={`${page}/${tab === "now" ? task?.id : id}`}
    >
      {status !== "active" && (
        <p class="notice warn">
          {t(status)}
          {pausedUntil && ` → ${when(pausedUntil)}`}
        </p>
      )}
      <Loaded from={me}>{(learner) => <Loaded from={course}>{(outline) => show(learner, outline)}</Loaded>}</Loaded>
    </Shell>
  );
}

start("learner", App);

import type { VNode } from "preact";
import type { Course } from "../../../client/schema.ts";
import { Loaded } from "../shared/forms.tsx";
import { useApi, useBeat, useDraft, useResource, useRoute } from "../shared/hooks.ts";
import { LANGUAGES, speak, spoken } from "../shared/i18n.ts";
import { Shell, start } from "../shared/Shell.tsx";
import { signOut } from "../shared/session.ts";
import { Cohort } from "./Cohort.tsx";
import { Inbox } from "./Inbox.tsx";
import { InsightsPage } from "./InsightsPage.tsx";
import { LearnerPage, WorkPage } from "./LearnerPage.tsx";
import { t } from "./words.ts";
import "./console.css";

const POLL_MS = 5000;
const TABS = ["inbox", "cohort", "insights"] as const;

function App(): VNode {
  const api = useApi();
  const [page = "", id = "", work] = useRoute();
  const [language, setLanguage] = useDraft("language", spoken());
  speak(language);
  const beat = useBeat(POLL_MS);
  const course = useResource("course", language, () => api.get("", { locale: language }));
  const show = (outline: Course) => {
    switch (page) {
      case "cohort":
        return <Cohort course={outline} />;
      case "learner":
        return work ? (
          <WorkPage learner={id} id={work} beat={beat} />
        ) : (
          <LearnerPage key={id} id={id} course={outline} beat={beat} />
        );
      case "insights":
        return <InsightsPage course={outline} />;
      default:
        return <Inbox course={outline} selected={id} beat={beat} />;
    }
  };
  const tools = (
    <div class="row">
      <select aria-label={t("language")} value={language} onChange={(event) => setLanguage(event.currentTarget.value)}>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
      <button type="button" class="quiet" onClick={() => signOut(api.session)}>
        {t("signOut")}
      </button>
    </div>
  );
  return (
    <Shell
      wide
      title={course.value?.title ?? "Stepwell"}
      tabs={TABS.map((route) => ({ route, label: t(route) }))}
      current={page === "learner" ? "cohort" : page || "inbox"}
      view={`${page}/${id}/${work}`}
      tools={tools}
    >
      <Loaded from={course}>{show}</Loaded>
    </Shell>
  );
}

start("mentor", App);

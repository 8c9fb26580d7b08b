import { t } from "i18next";
import type { VNode } from "preact";
import { Problem } from "../../../../client/client.ts";
import type { LtiClass } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { useRefreshJobs } from "../jobs/queries.ts";
import { RecentJobs } from "../jobs/RecentJobs.tsx";
import { ActionButton } from "../parts/ActionButton.tsx";
import { useClasses } from "./queries.ts";

/** The platforms' classes that offer their rosters, and what came of the latest enrolments. */
export function Rosters(): VNode {
  return (
    <Loaded from={useClasses()}>
      {(classes) =>
        classes.length === 0 ? (
          <p>{t("lti.noClasses")}</p>
        ) : (
          <>
            <p>{t("lti.rostersNote")}</p>
            <List look="spaced">
              {classes.map((one) => (
                <Roster key={one.id} of={one} />
              ))}
            </List>
            <RecentJobs purposes={["enrol"]} />
          </>
        )
      }
    </Loaded>
  );
}

function Roster({ of: { id, title } }: { of: LtiClass }): VNode {
  const api = useApi();
  const refreshJobs = useRefreshJobs();
  const fetchRoster = async () => {
    await api.call("post", "/lti/classes/{id}/enrolments", { id }).catch((error) => Promise.reject(inOwnWords(error)));
    await refreshJobs();
  };
  return (
    <li class={layout.tightCardStack}>
      <h3>{title}</h3>
      <ActionButton label={`${t("lti.fetch")}: ${title}`} onClick={fetchRoster}>
        {t("lti.fetch")}
      </ActionButton>
    </li>
  );
}

/** Only this screen meets these refusals, so their phrases stay out of the learner's script. */
function inOwnWords(error: unknown): unknown {
  if (!(error instanceof Problem)) return error;
  if (error.code === "platform_failed") return new Problem(error.status, { detail: `${t("lti.failed")} (${error.message})` });
  if (error.code === "roster_empty") return new Problem(error.status, { detail: t("lti.empty") });
  return error;
}

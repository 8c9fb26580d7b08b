import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course } from "../../../client/schema.ts";
import { Field, Loaded } from "../shared/forms.tsx";
import { href } from "../shared/hooks.ts";
import { indicatorsOf } from "./course.ts";
import { usePages } from "./paging.tsx";
import { t } from "./words.ts";

export function Cohort({ course }: { course: Course }): VNode {
  const [group, setGroup] = useState("");
  const [rows, more] = usePages("/learners", { sort: "need", group }, 0);
  const indicators = [...indicatorsOf(course)];
  return (
    <>
      <h1>{t("cohort")}</h1>
      <p class="muted">{t("cohortHelp")}</p>
      <div class="row">
        <Field label={t("group")} value={group} onInput={setGroup} />
      </div>
      <Loaded from={rows}>
        {(learners) =>
          learners.length === 0 ? (
            <p class="empty">{t("cohortEmpty")}</p>
          ) : (
            <div class="card scrolls">
              <table class="heat">
                <thead>
                  <tr>
                    <th scope="col">{t("learner")}</th>
                    {indicators.map(([id, title]) => (
                      <th key={id} scope="col">
                        <span>{title}</span>
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {learners.map(({ learnerId, name, status, concerns, levels }) => (
                    <tr key={learnerId}>
                      <th scope="row">
                        <div class="row">
                          <a href={href("learner", learnerId)}>{name}</a>
                          {status && status !== "active" && <span class="badge">{t(status)}</span>}
                          {concerns?.map((concern) => (
                            <span key={concern} class="badge warn">
                              {t(concern === "question" ? "support" : concern)}
                            </span>
                          ))}
                        </div>
                      </th>
                      {indicators.map(([id]) => (
                        <td key={id} data-level={levels[id]}>
                          {levels[id] ?? "·"}
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          )
        }
      </Loaded>
      {more}
    </>
  );
}

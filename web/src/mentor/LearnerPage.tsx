import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course } from "../../../client/schema.ts";
import { Field, Form, Loaded, Select } from "../shared/forms.tsx";
import { href, useApi, useResource, useSubmission } from "../shared/hooks.ts";
import { Inline } from "../shared/Markdown.tsx";
import { Reviews } from "../shared/Reviews.tsx";
import { SkillMap } from "../shared/SkillMap.tsx";
import { indicatorsOf } from "./course.ts";
import { Grading } from "./Grading.tsx";
import { ReplyForm } from "./ReplyForm.tsx";
import { readScore } from "./score.ts";
import { Timeline } from "./Timeline.tsx";
import { t } from "./words.ts";

export function LearnerPage({ id, course, beat }: { id: string; course: Course; beat: number }): VNode {
  const api = useApi();
  const whose = { learner: id };
  const standing = useResource(id, beat, () => api.get("/learners/{learner}", whose));
  const record = useResource(id, standing.value?.revision, () =>
    Promise.all([
      api.get("/learners/{learner}/model", whose),
      api.all("/learners/{learner}/evidence", whose),
      api.all("/learners/{learner}/decisions", whose),
      api.all("/learners/{learner}/reviews", whose),
    ]),
  );
  const linkTo = (evaluationId: string) => href("learner", id, evaluationId);
  return (
    <Loaded from={standing}>
      {({ profile, status, task, nextAction }) => (
        <>
          <h1>
            {profile.name} {status !== "active" && <span class="badge">{t(status)}</span>}
          </h1>
          <p class="notice">
            <Inline text={task ? `**${task.title}** · ${nextAction.rationale}` : nextAction.rationale} />
          </p>
          <Loaded from={record}>
            {([model, evidence, decisions, reviews]) => (
              <div class="beside">
                <div class="stack">
                  <SkillMap course={course} model={model} evidence={evidence} linkTo={linkTo} />
                  <Reviews course={course} reviews={reviews} />
                </div>
                <div class="stack">
                  <ReplyForm learner={id} />
                  <Observation learner={id} course={course} />
                  <Timeline course={course} decisions={decisions} evidence={evidence} linkTo={linkTo} />
                </div>
              </div>
            )}
          </Loaded>
        </>
      )}
    </Loaded>
  );
}

export function WorkPage({ learner, id, beat }: { learner: string; id: string; beat: number }): VNode {
  return (
    <>
      <h1>
        <a href={href("learner", learner)}>← {learner}</a>
      </h1>
      <Grading learner={learner} id={id} beat={beat} />
    </>
  );
}

function Observation({ learner, course }: { learner: string; course: Course }): VNode {
  const api = useApi();
  const indicators = [...indicatorsOf(course)];
  const empty = { indicator: indicators[0]?.[0] ?? "", score: "", note: "" };
  const [form, setForm] = useState(empty);
  const submission = useSubmission();
  const bind = (name: keyof typeof form) => ({
    value: form[name],
    onInput: (value: string) => setForm({ ...form, [name]: value }),
  });
  const observe = async () => {
    await api.send({ type: "MENTOR_OBSERVED", data: { ...form, score: readScore(form.score, "score") } }, learner);
    setForm(empty);
  };
  return (
    <details class="card">
      <summary>{t("observe")}</summary>
      <Form submission={submission} onSubmit={observe} action={t("observe")}>
        <Select label={t("skill")} {...bind("indicator")} options={indicators} />
        <Field label={t("score")} kind="decimal" {...bind("score")} error={submission.problem?.at("score")} />
        <Field label={t("note")} rows={2} {...bind("note")} error={submission.problem?.at("data.note")} />
      </Form>
    </details>
  );
}

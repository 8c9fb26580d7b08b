import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Learner } from "../../../client/schema.ts";
import { Field, Form, Select } from "../shared/forms.tsx";
import { useApi, useSubmission } from "../shared/hooks.ts";
import { LANGUAGES, spoken } from "../shared/i18n.ts";
import { signOut } from "../shared/session.ts";
import { t } from "./words.ts";

export function Profile({ me }: { me: Learner }): VNode {
  const api = useApi();
  return (
    <>
      <h1>{t("profile")}</h1>
      <div class="card">
        <Details profile={me.profile} />
      </div>
      {me.status !== "withdrawn" && (
        <div class="card">
          <Pause paused={me.status === "paused"} />
        </div>
      )}
      <div>
        <button type="button" onClick={() => signOut(api.session)}>
          {t("signOut")}
        </button>
      </div>
    </>
  );
}

function Details({ profile }: Pick<Learner, "profile">): VNode {
  const api = useApi();
  const [form, setForm] = useState({
    name: profile.name,
    locale: profile.locale ?? spoken(),
    timeZone: profile.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    interests: profile.interests?.join(", ") ?? "",
  });
  const [saved, setSaved] = useState<object>();
  const submission = useSubmission();
  const bind = (name: keyof typeof form) => ({
    value: form[name],
    onInput: (value: string) => setForm({ ...form, [name]: value }),
  });
  const error = (name: string) => submission.problem?.at(`data.${name}`);
  const save = async () => {
    const interests = form.interests.split(",").flatMap((interest) => interest.trim() || []);
    await api.send({ type: "PROFILE_UPDATED", data: { ...form, interests } });
    setSaved(form);
  };
  // A locale that the school set stays on offer, since it also says how numbers are read.
  const locales = Object.entries({ ...(profile.locale && { [profile.locale]: profile.locale }), ...LANGUAGES });
  return (
    <Form
      submission={submission}
      onSubmit={save}
      action={t("save")}
      aside={<span role="status">{saved === form && t("saved")}</span>}
    >
      <Field label={t("name")} {...bind("name")} error={error("name")} />
      <Select label={t("language")} {...bind("locale")} options={locales} />
      <Field label={t("timeZone")} {...bind("timeZone")} error={error("timeZone")} list="zones" />
      <datalist id="zones">
        {Intl.supportedValuesOf("timeZone").map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      <Field label={t("interests")} {...bind("interests")} error={error("interests")} />
    </Form>
  );
}

function Pause({ paused }: { paused: boolean }): VNode {
  const api = useApi();
  const [until, setUntil] = useState("");
  const submission = useSubmission();
  const toggle = () =>
    api.send(
      paused ? { type: "RESUMED" } : { type: "PAUSED", data: until ? { until: new Date(`${until}T00:00`).toISOString() } : {} },
    );
  return (
    <Form submission={submission} onSubmit={toggle} action={t(paused ? "resume" : "pause")}>
      <p>{t("pauseHelp")}</p>
      {!paused && (
        <Field label={t("until")} kind="date" value={until} onInput={setUntil} error={submission.problem?.at("data.until")} />
      )}
    </Form>
  );
}

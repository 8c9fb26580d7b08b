import { t } from "i18next";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Profile } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { Select, type SelectOption } from "../../shared/forms/Select.tsx";
import { useEdits } from "../../shared/forms/useEdits.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { LANGUAGES } from "../../shared/language/languages.ts";
import { useRefreshMe } from "../queries.ts";

/** The server holds this limit, and its error for a list that is too long does not carry the number. */
const INTERESTS_MAX = 20;

export function ProfileForm({ profile, courseLanguage }: { profile: Profile; courseLanguage: string }): VNode {
  const api = useApi();
  const submission = useSubmission();
  const timeZonesId = useId();
  const refreshMe = useRefreshMe();
  const [saved, setSaved] = useState(false);
  const locale = profile.locale ?? courseLanguage;
  const { edits, bind, reset } = useEdits({
    name: profile.name,
    email: profile.email ?? "",
    locale,
    timeZone: profile.timeZone ?? "",
    interests: profile.interests?.join(", ") ?? "",
  });
  const isEdited = Object.keys(edits).length > 0;

  const save = async () => {
    if (isEdited) {
      const interests = edits.interests === undefined ? undefined : splitAtCommas(edits.interests);
      await api.send({ type: "PROFILE_UPDATED", data: { ...edits, email: edits.email?.trim(), interests } });
      await refreshMe();
    }
    reset();
    setSaved(true);
  };

  const emailError = submission.errorAt("data.email", { malformed: t("profile.badEmail") });
  const nameError = submission.errorAt("data.name", { malformed: t("profile.oneLine") });
  const timeZoneError = submission.errorAt("data.timeZone", { malformed: t("profile.badTimeZone") });
  const interestsError = submission.errorAt("data.interests", {
    malformed: t("profile.oneLine"),
    too_many: t("profile.tooManyInterests", { count: INTERESTS_MAX }),
  });
  const status = <span role="status">{saved && !isEdited && t("profile.saved")}</span>;

  return (
    <Form submission={submission} onSubmit={save} action={t("profile.save")} aside={status}>
      <Field label={t("profile.name")} {...bind("name")} error={nameError} />
      <Field label={t("profile.email")} kind="email" note={t("profile.emailUse")} {...bind("email")} error={emailError} />
      <Select label={t("page.language")} {...bind("locale")} options={localeOptions(locale)} />
      <Field label={t("profile.timeZone")} {...bind("timeZone")} error={timeZoneError} list={timeZonesId} />
      <datalist id={timeZonesId}>
        {Intl.supportedValuesOf("timeZone").map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      <Field label={t("profile.interests")} {...bind("interests")} error={interestsError} />
    </Form>
  );
}

/** A locale that the school set stays on offer, since it also says how numbers are read. */
function localeOptions(locale: string): SelectOption[] {
  if (LANGUAGES.has(locale)) return [...LANGUAGES];
  return [[locale, locale], ...LANGUAGES];
}

function splitAtCommas(text: string): string[] {
  const parts = text.split(",").map((part) => part.trim());
  return parts.filter(Boolean);
}

import { t } from "i18next";

export const PROFILE_FIELDS = ["name", "email", "locale", "timeZone", "interests", "goals", "group", "startsAt"] as const;

/** Names a field of a learner's enrolment in the page's language. */
export function nameField(name: string): string {
  const field = PROFILE_FIELDS.find((known) => known === name);
  return field ? t(`profileField.${field}`) : name;
}

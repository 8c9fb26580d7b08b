// Puts the API's refusals into words. A refusal is told by its code, never by its sentence.
import { t } from "i18next";
import { Problem } from "../../../../client/client.ts";
import type { FieldError } from "../../../../client/schema.ts";
import english from "../../languages/en.ts";
import { currentLanguage } from "../language/languages.ts";

/** What some codes mean for one field. A code as broad as "malformed" says little until the field is known. */
export type FieldPhrases = Partial<Record<FieldError["code"], string>>;

/** Words a refusal in the page's language, or else gives the server's English. */
export function describeProblem(error: Error): string {
  if (!(error instanceof Problem)) return error.message;
  if (error.status === 0) return t("page.offline");
  if (error.status === 401) return t("signIn.expired");
  return describeRefusal({ code: error.code, detail: error.message });
}

export function describeRefusal({ code, detail }: { code: string; detail: string }): string {
  return hasPhrase(code) ? t(`refusal.${code}`) : detail;
}

function hasPhrase(code: string): code is keyof typeof english.refusal {
  return Object.hasOwn(english.refusal, code);
}

/** An error that the page itself found is in the page's language already. */
type WordedError = FieldError & { isWorded?: boolean };

/** Words a field's error in the page's language. */
export function describeFieldError(error: WordedError, phrases: FieldPhrases = {}): string {
  const forAnyField: FieldPhrases = {
    required: t("fieldError.required"),
    not_a_number: t("fieldError.notANumber"),
    wrong_unit: t("fieldError.notANumber"),
    inexact: t("fieldError.inexact"),
    not_a_link: t("fieldError.notALink"),
    too_long: error.limit ? t("fieldError.tooLong", { count: error.limit }) : undefined,
    unknown_id: t("fieldError.notOnOffer"),
  };
  return phrases[error.code] ?? forAnyField[error.code] ?? describeLoosely(error);
}

/** The server's English says more than a code does, but only to those who read English. */
function describeLoosely({ code, message, isWorded }: WordedError): string {
  if (isWorded || code === "not_an_expression" || currentLanguage() === "en") return message;
  const byCode: FieldPhrases = {
    too_long: t("fieldError.tooMuch"),
    too_many: t("fieldError.tooMuch"),
    out_of_range: t("fieldError.outOfRange"),
    duplicate: t("fieldError.repeated"),
  };
  return byCode[code] ?? t("fieldError.unreadable");
}

/** Refuses a field as the API would, for what the page reads itself. The message is in the page's language. */
export function malformedField(path: string, message: string): Problem {
  const error: WordedError = { path, code: "malformed", message, isWorded: true };
  return new Problem(422, { errors: [error] });
}

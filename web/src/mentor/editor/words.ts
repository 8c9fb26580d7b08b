import { t } from "i18next";
import { Problem } from "../../../../client/client.ts";
import english from "../../languages/console/en.ts";

/** A key of a course file that has a label. */
export type FieldName = keyof typeof english.field;

function isIn<Group extends object>(group: Group, name: string): name is keyof Group & string {
  return Object.hasOwn(group, name);
}

/** A key that has no label goes by its name. */
export function labelOf(name: string): string {
  return isIn(english.field, name) ? t(`field.${name}`) : name;
}

export function noteOn(name: string): string | undefined {
  return isIn(english.fieldNote, name) ? t(`fieldNote.${name}`) : undefined;
}

/** Words a path such as options[1].text, counting from 1. */
export function labelOfPath(path: string): string {
  const labelOfStep = (step: string) =>
    step.replace(/^\w+/, labelOf).replace(/\[(\d+)\]/g, (_, index) => ` ${Number(index) + 1}`);
  return path.split(".").map(labelOfStep).join(" › ");
}

/** Words the type of a task or of a question. */
export function labelOfType(type: string): string {
  return isIn(english.itemType, type) ? t(`itemType.${type}`) : type;
}

/** Throws an error again, in the page's language if it is a refusal that only an author meets. */
export function reword(error: unknown): never {
  if (error instanceof Problem && isIn(english.editorRefusal, error.code)) {
    error.message = t(`editorRefusal.${error.code}`, { detail: error.message });
  }
  throw error;
}

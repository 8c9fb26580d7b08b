// The English files give the phrases their types, so tsc checks each key and the values that it is given.
import type ofConsole from "../../languages/console/en.ts";
import type english from "../../languages/en.ts";

type English = typeof english & typeof ofConsole;

/** A phrase that English has in the plural may take any of the forms that languages have. */
type WithPluralForms<Key> = Key extends `${infer Name}_other` ? `${Name}_${Intl.LDMLPluralRule}` : Key;

/** The contents of a language's file. It may lack a phrase, but it may not add one. */
export type Phrases = {
  [Group in keyof English]?: Partial<Record<WithPluralForms<keyof English[Group]>, string>>;
};

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: English };
    strictKeyChecks: true;
    strictInterpolationChecks: true;
  }
}

// Courses come from tools that typeset with MathJax, or that were made by a program. This reads what their authors meant.
import type { KatexOptions } from "katex";

const FORMULA_CHARACTERS_MAX = 10_000;
const EXPANSIONS_MAX = 5000;
/** A formula's own macros may make it about this long. */
const EXPANDED_CHARACTERS_MAX = 100_000;
const RULE_EMS_MAX = 30;

const DEFINITION = /\\(?:[egx]?def|let|futurelet|(?:re)?newcommand|providecommand)(?![a-zA-Z])/;
const DISPLAY_ONLY = /\\begin\{(?:align|alignat|equation|gather|split|CD)\*?\}|\\tag\b/;

const MACROS = {
  "\\mbox": "\\text",
  "\\require": "\\@firstoftwo{}",
  "\\label": "\\@firstoftwo{}",
  "\\euro": "\\text{€}",
  "\\arccot": "\\operatorname{arccot}",
};

/** Returns a formula as KaTeX takes it, with the options for it. It throws if the formula could take without bound. */
export function prepare(written: string, display: boolean, large: boolean): [tex: string, options: KatexOptions] {
  const hasMacros = DEFINITION.test(written);
  if (written.length > FORMULA_CHARACTERS_MAX) throw new RangeError("the formula is too long");
  // A macro with parameters can double its argument each time that it is expanded.
  if (hasMacros && /(?<!\\)#/.test(written)) throw new RangeError("the formula defines a macro with parameters");

  const tex = mend(written);
  const displayMode = display || DISPLAY_ONLY.test(tex);
  const options: KatexOptions = {
    displayMode,
    // KaTeX adds a formula's global definitions to this object, so each formula has its own.
    macros: { ...MACROS },
    maxExpand: hasMacros ? Math.floor(EXPANDED_CHARACTERS_MAX / written.length) : EXPANSIONS_MAX,
    maxSize: RULE_EMS_MAX,
    strict: false,
    trust: ({ command }) => {
      throw new Error(`${command} is not allowed`);
    },
  };
  return [large && !displayMode ? `\\displaystyle ${tex}` : tex, options];
}

function mend(tex: string): string {
  return (
    tex
      // To TeX "%" starts a comment, which would hide the rest of "50% of 80".
      .replace(/\\[\s\S]|%/g, (sign) => (sign === "%" ? "\\%" : sign))
      // A dollar with no partner is money.
      .replace(/^([^$]*)(?<!\\)\$([^$]*)$/, "$1\\$$$2")
      // A row of underscores is a blank to fill in.
      .replace(/_{3,}/g, "\\underline{\\qquad}")
      .replace(/\\begin\{eqnarray\*?\}/g, "\\begin{darray}{rcl}")
      .replace(/\\end\{eqnarray\*?\}/g, "\\end{darray}")
  );
}

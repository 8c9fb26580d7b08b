// Formulas and gaps are lifted out of a text before it is read as Markdown, and a marker stands in for each.
// Otherwise a formula's "*" would start emphasis, its "|" a table's cell, and a line of it that starts with "-" a list.

interface FormulaInset {
  /** The formula as it was written, with its delimiters and punctuation. */
  source: string;
  tex: string;
  /** It is set on a line of its own. */
  display: boolean;
  /** The punctuation after it, which must not wrap to a line of its own. */
  punctuation: string;
}

interface GapInset {
  source: string;
  gap: string;
}

export type Inset = FormulaInset | GapInset;

// Unicode keeps these two for a program's own use, and Markdown refuses a character reference to either.
const MARKER_SIGNS = /[\uFDD0\uFDD1]/g;
const MARKER = /\uFDD0(\d+)\uFDD1/;

/** No formula and no code span runs past the end of its paragraph. */
const NEW_LINE = String.raw`\n(?![ \t]*\n)`;

/** In these, a dollar or a backslash starts no formula. */
const NOT_MATHS = [
  /^[ \t>]*(?:(?:[-+*]|\d+[.)]) +)?(?<fence>`{3,}(?!.*`)|~{3,})(?:[\s\S]*?^[ \t>]*\k<fence>[`~]*[ \t]*$|[\s\S]*)/.source,
  `(?<ticks>\`+)(?!\`)(?:(?:.|${NEW_LINE})*?(?<!\`)\\k<ticks>(?!\`))?`,
  /\]\([^)\s]*|https?:\/\/\S+/.source,
  /\\./.source,
];

// Each of these stops at the next opening of its own kind, so that a text full of openings is still read in one pass.
const FORMULAS = [
  String.raw`\\\((?<round>(?:[^\\\n]|\\[^()]|${NEW_LINE})+)\\\)`,
  String.raw`\\\[(?<square>(?:[^\\\n]|\\[^[\]]|${NEW_LINE})+)\\\]`,
  String.raw`\$\$(?<double>(?:[^\\\n]|\\[\s\S]|${NEW_LINE})+?)\$\$`,
  // This is Pandoc's rule: no space just inside either dollar, and no digit after the second.
  String.raw`\$(?!\s)(?<single>(?:[^\\\n$\x60]|\\.|${NEW_LINE})+)(?<!\s)\$(?!\d)`,
];

const PIECE = new RegExp(`(?:${FORMULAS.join("|")})(?<punctuation>[.,;:?]*)|${NOT_MATHS.join("|")}`, "gm");

/** A text with markers in place of its formulas and gaps. */
export class LiftedText {
  readonly markdown: string;
  readonly #insets: Inset[] = [];

  /** gaps are the ids for which "[[ID]]" is a gap, in the order by which they are numbered. */
  constructor(text: string, gaps: string[] = []) {
    let markdown = text.replace(MARKER_SIGNS, "").replace(/\r\n?/g, "\n");
    for (const gap of gaps) {
      const source = `[[${gap}]]`;
      markdown = markdown.replace(source, this.#mark({ source, gap }));
    }
    this.markdown = this.#liftFormulas(markdown, gaps);
  }

  /** Splits any part of the Markdown into its plain runs and its insets. */
  split(text: string): (string | Inset)[] {
    const pieces = text.split(MARKER);
    return pieces.map((piece, index) => (index % 2 === 0 ? piece : (this.#insets[Number(piece)] ?? "")));
  }

  /** Returns any part of the Markdown as it was written. */
  restore(text: string): string {
    const pieces = this.split(text);
    return pieces.map((piece) => (typeof piece === "string" ? piece : piece.source)).join("");
  }

  /** Reports whether a gap stands in the text. One inside a formula does not, since a formula can hold no field. */
  hasGap(id: string): boolean {
    return this.split(this.markdown).some((piece) => typeof piece !== "string" && "gap" in piece && piece.gap === id);
  }

  #mark(inset: Inset): string {
    this.#insets.push(inset);
    return `\uFDD0${this.#insets.length - 1}\uFDD1`;
  }

  #liftFormulas(text: string, gaps: string[]): string {
    let lifted = "";
    let end = 0;
    for (const match of text.matchAll(PIECE)) {
      const { round, square, double, single, punctuation = "" } = match.groups ?? {};
      const body = round ?? square ?? double ?? single;
      if (body === undefined) continue;
      lifted += text.slice(end, match.index);
      end = match.index + match[0].length;
      lifted += this.#mark({
        source: this.restore(match[0]),
        tex: this.#boxGaps(body, gaps),
        display: square !== undefined || (double !== undefined && standsAlone(text, match.index, end)),
        punctuation,
      });
    }
    return lifted + text.slice(end);
  }

  /** A gap inside a formula is drawn as its number in a box. */
  #boxGaps(body: string, gaps: string[]): string {
    const box = (inset: Inset) => ("gap" in inset ? `{\\boxed{\\#${gaps.indexOf(inset.gap) + 1}}}` : inset.source);
    const pieces = this.split(body);
    return pieces.map((piece) => (typeof piece === "string" ? piece : box(piece))).join("");
  }
}

/** Reports whether nothing else shares the lines of a stretch of text. */
function standsAlone(text: string, start: number, end: number): boolean {
  const startsLine = /(?<=^[ \t>]*)/my;
  const endsLine = /[ \t]*$/my;
  startsLine.lastIndex = start;
  endsLine.lastIndex = end;
  return startsLine.test(text) && endsLine.test(text);
}

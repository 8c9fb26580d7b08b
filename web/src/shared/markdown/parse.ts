import MarkdownIt, { type Token } from "markdown-it";
import { type Direction, directionOfText } from "../language/text.ts";
import { LiftedText } from "./insets.ts";
import { playerTag, timesSign } from "./rules.ts";

// With html off, raw HTML is text, and links to javascript: and the like are refused.
const markdown = new MarkdownIt({ html: false });
markdown.inline.ruler.before("emphasis", "times_sign", timesSign);
markdown.inline.ruler.push("player_tag", (state, isTrial) => Boolean(state.env.authored) && playerTag(state, isTrial));

// Nobody writes a code span or a link by accident, as they do a list, a heading or emphasis.
const typedMarkdown = new MarkdownIt("zero").enable(["backticks", "fence", "link", "image"]);

export interface Parsed {
  tokens: Token[];
  lifted: LiftedText;
}

export function parseBlocks(text: string, gaps?: string[], authored?: boolean): Parsed {
  const lifted = new LiftedText(text, gaps);
  return { tokens: markdown.parse(lifted.markdown, { authored }), lifted };
}

/** Reads what a person typed into a box. It has formulas, code and links, and every other sign stands for itself. */
export function parseTyped(text: string): Parsed {
  const lifted = new LiftedText(text);
  return { tokens: typedMarkdown.parse(lifted.markdown, {}), lifted };
}

/** One line is never a block, so an option such as "- 3" or "> 5" is no list or quotation. Several lines may be blocks. */
export function parseLine(text: string): Parsed {
  const lifted = new LiftedText(text.trim());
  const isOneLine = !lifted.markdown.includes("\n");
  const tokens = isOneLine ? markdown.parseInline(lifted.markdown, {}) : markdown.parse(lifted.markdown, {});
  const isOneParagraph = tokens.length === 3 && tokens[0]?.type === "paragraph_open";
  return { tokens: isOneParagraph ? tokens.slice(1, 2) : tokens, lifted };
}

/** Returns what a text reads as, if it has no formula, picture or styling. A native menu can show only such a text. */
export function plainText(text: string): string | undefined {
  const { tokens, lifted } = parseLine(text);
  const leaves = leavesOf(tokens);
  if (leaves.some(({ type }) => type !== "text")) return undefined;
  const plain = leaves.map(({ content }) => content).join("");
  return lifted.restore(plain) === plain ? plain : undefined;
}

/** Returns a text without its Markdown, for a place that takes nothing else, such as a window's title. A formula stays LaTeX. */
export function flatText(text: string): string {
  const { tokens, lifted } = parseLine(text);
  const pieces = leavesOf(tokens).flatMap(({ content }) => lifted.split(content));
  return pieces
    .map((piece) => (typeof piece === "string" ? piece : "tex" in piece ? piece.tex + piece.punctuation : ""))
    .join("");
}

/** Returns the direction of a text's prose. Its code and formulas run from left to right in any language. */
export function directionOf(tokens: Token[]): Direction | undefined {
  const prose = leavesOf(tokens).filter(({ type }) => type === "text");
  if (prose.length === 0) return undefined;
  return directionOfText(prose.map(({ content }) => content).join(" "));
}

function leavesOf(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => token.children ?? [token]);
}

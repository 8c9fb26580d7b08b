// Turns parsed Markdown into Preact's nodes, so that a formula, a picture or a field is a component like any other.
import type { Token } from "markdown-it";
import { type ComponentChild, h } from "preact";
import { withDeviceTimes } from "../language/times.ts";
import { Code } from "./Code.tsx";
import { CourseFile, CourseFileLink } from "./CourseFile.tsx";
import { Formula } from "./Formula.tsx";
import type { Inset } from "./insets.ts";
import { Picture } from "./Picture.tsx";
import { directionOf, type Parsed } from "./parse.ts";
import styles from "./text.module.css";

interface Drawing extends Parsed {
  /** The text is part of a line, so no formula in it gets a line of its own. */
  inline?: boolean;
  authored?: boolean;
  /** A bare web address becomes a link. */
  linksAddresses?: boolean;
  drawGap?(id: string): ComponentChild;
}

/** It leaves out the punctuation after it. */
const BARE_ADDRESS = /(https:\/\/[^\s<>"]*[\w/=-])/;

export function draw(drawing: Drawing): ComponentChild[] {
  const root: ComponentChild[] = [];
  const open: { token: Token; children: ComponentChild[] }[] = [];
  const add = (node: ComponentChild) => (open.at(-1)?.children ?? root).push(node);
  for (const [index, token] of drawing.tokens.entries()) {
    // The paragraphs of a tight list are hidden.
    if (token.hidden) continue;
    // A lesson in Arabic may have a paragraph in English.
    const direction = token.type === "paragraph_open" && directionOf(drawing.tokens.slice(index + 1, index + 2));
    if (direction) token.attrSet("dir", direction);
    if (token.nesting === 1) open.push({ token, children: [] });
    const isInLink = open.some((parent) => parent.token.type === "link_open");
    if (token.nesting === 0) add(drawLeaf(token, isInLink ? { ...drawing, linksAddresses: false } : drawing));
    const closed = token.nesting === -1 && open.pop();
    if (closed) add(drawElement(closed.token, closed.children));
  }
  return root;
}

function drawElement(token: Token, children: ComponentChild[]): ComponentChild {
  switch (token.type) {
    case "heading_open":
      // The page has an h1 of its own.
      return <h2 class={token.markup.startsWith("###") ? styles.minorHeading : undefined}>{children}</h2>;
    case "link_open":
      return drawLink(attribute(token, "href"), children);
    case "table_open":
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class={styles.table} tabIndex={0}>
          <table>{children}</table>
        </div>
      );
    default:
      // Preact sets a cell's alignment through the DOM, which the content security policy allows.
      return h(token.tag, Object.fromEntries(token.attrs ?? []), children);
  }
}

function drawLeaf(token: Token, drawing: Drawing): ComponentChild {
  const pieces = drawing.lifted.split(token.content);
  switch (token.type) {
    case "inline":
      return draw({ ...drawing, tokens: token.children ?? [] });
    case "softbreak":
      return "\n";
    case "hardbreak":
    case "hr":
      return h(token.tag, {});
    case "image":
      return drawImage(token, drawing);
    case "player":
      return drawPlayer(attribute(token, "src"), drawing.lifted.restore(token.content));
    case "code_inline":
      return <code>{pieces.map((piece) => drawInCode(piece, drawing))}</code>;
    case "code_block":
    case "fence":
      return <Code language={token.info}>{pieces.map((piece) => drawInCode(piece, drawing))}</Code>;
    default:
      return pieces.map((piece) => drawInProse(piece, drawing));
  }
}

function drawInProse(piece: string | Inset, drawing: Drawing): ComponentChild {
  const { lifted, inline, drawGap } = drawing;
  if (typeof piece === "string") return drawWords(piece, drawing);
  if ("gap" in piece) return drawGap?.(piece.gap);
  // A formula that is all of an option has the room for fractions at their full size.
  const isWholeText = lifted.restore(lifted.markdown) === piece.source;
  return <Formula {...piece} display={piece.display && !inline} large={piece.display || isWholeText} />;
}

function drawWords(words: string, { authored, linksAddresses }: Drawing): ComponentChild {
  const text = authored ? words : withDeviceTimes(words);
  if (!linksAddresses) return text;
  return text.split(BARE_ADDRESS).map((piece, index) => (index % 2 === 0 ? piece : drawLink(piece, piece)));
}

function drawInCode(piece: string | Inset, { drawGap }: Drawing): ComponentChild {
  if (typeof piece === "string") return piece;
  return "gap" in piece ? drawGap?.(piece.gap) : piece.source;
}

function drawLink(address: string, children: ComponentChild): ComponentChild {
  const name = fileNameIn(address);
  if (name) return <CourseFileLink name={name}>{children}</CourseFileLink>;
  return (
    <a href={address} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

function drawImage(token: Token, { lifted, authored }: Drawing): ComponentChild {
  const address = attribute(token, "src");
  const alt = lifted.restore(token.children?.map(({ content }) => content || " ").join("") ?? "");
  const name = fileNameIn(address);
  if (name) return <CourseFile key={name} name={name} alt={alt} />;
  const link = drawLink(address, alt || address);
  // To load it would tell its host who reads the text, and whatever an LLM was led to put in the address.
  if (!authored) return link;
  return <Picture key={address} address={address} alt={alt} link={link} />;
}

/** What is played elsewhere is a link, so its host learns nothing of a learner who does not follow it. */
function drawPlayer(address: string, title: string): ComponentChild {
  const name = fileNameIn(address);
  return name ? <CourseFile key={name} name={name} alt={title} /> : drawLink(address, title || address);
}

function attribute(token: Token, name: string): string {
  return String(token.attrGet(name) ?? "");
}

/** Returns the name of the course's file that an address stands for, if it stands for one. */
function fileNameIn(address: string): string | undefined {
  const name = address.match(/^(?:\.\/)?files\/([^/?#]+)/)?.[1];
  try {
    return name && decodeURIComponent(name);
  } catch {
    return name;
  }
}

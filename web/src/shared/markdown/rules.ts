// Two rules that Markdown lacks, for what people write without knowing that it is Markdown.
import type { StateInline } from "markdown-it";

/** Keeps the stars of 2*3*4, which would otherwise read as 234 with a slanted 3. */
export function timesSign(state: StateInline, isTrial: boolean): boolean {
  const { src, pos } = state;
  if (pos === 0 || !/^[\d)]\*[\d(]$/.test(src.slice(pos - 1, pos + 2))) return false;
  if (!isTrial) state.pending += "*";
  state.pos++;
  return true;
}

/** It stops at the next tag of its kind, so that a text full of them is still read in one pass. */
const PLAYER = /<(audio|video|iframe)\b[^<>]*>(?:(?:(?!<\1)[\s\S])*?<\/\1>)?/iy;
const PLAYED = /\ssrc=["']?((?:https:\/\/|(?:\.\/)?files\/)[^"'\s<>]+)/i;
const TITLE = /\stitle="([^"]+)"/i;

/**
 * Reads a line that starts with <audio>, <video> or <iframe> as the course's file, or as a link to one elsewhere.
 * Nothing else of the HTML is kept. Within a sentence it stays text, since a course may be about HTML.
 */
export function playerTag(state: StateInline, isTrial: boolean): boolean {
  const { src, pos } = state;
  const startsLine = pos === 0 || src[pos - 1] === "\n";
  PLAYER.lastIndex = pos;
  const html = startsLine ? PLAYER.exec(src)?.[0] : undefined;
  const address = html?.match(PLAYED)?.[1];
  if (!html || !address) return false;
  if (!isTrial) {
    const token = state.push("player", "", 0);
    token.attrSet("src", address.replaceAll("&amp;", "&"));
    token.content = html.match(TITLE)?.[1] ?? "";
  }
  state.pos += html.length;
  return true;
}

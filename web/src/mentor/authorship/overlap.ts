// Finds the passages that two texts share. It reads words as the server's check does, whatever their case or punctuation.

const RUN_WORDS = 6;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

interface Run {
  words: string;
  start: number;
  end: number;
}

/** A stretch of a text, which is either shared or not. */
interface Piece {
  text: string;
  isShared: boolean;
}

function runsOf(text: string): Run[] {
  const found = [...text.matchAll(WORD)];
  const words = found.map(([word]) => word.normalize().toLowerCase());
  return found.slice(RUN_WORDS - 1).map((last, index) => ({
    words: words.slice(index, index + RUN_WORDS).join(" "),
    start: found[index]?.index ?? 0,
    end: last.index + last[0].length,
  }));
}

/** Returns the runs of words that are in both texts, but for those that every learner was given. */
export function sharedRuns(one: string, other: string, given: string): Set<string> {
  const wordsOf = (text: string) => runsOf(text).map(({ words }) => words);
  const inOther = new Set(wordsOf(other));
  const inGiven = new Set(wordsOf(given));
  return new Set(wordsOf(one).filter((words) => inOther.has(words) && !inGiven.has(words)));
}

/** Cuts a text where its shared passages start and end. */
export function cutAtShared(text: string, shared: Set<string>): Piece[] {
  const passages: { start: number; end: number }[] = [];
  for (const { words, start, end } of runsOf(text)) {
    if (!shared.has(words)) continue;
    const last = passages.at(-1);
    if (last && start < last.end) last.end = end;
    else passages.push({ start, end });
  }
  const pieces = passages.flatMap(({ start, end }, index) => [
    { text: text.slice(passages[index - 1]?.end ?? 0, start), isShared: false },
    { text: text.slice(start, end), isShared: true },
  ]);
  return [...pieces, { text: text.slice(passages.at(-1)?.end ?? 0), isShared: false }];
}

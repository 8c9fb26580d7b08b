import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import styles from "./text.module.css";
import { useLibrary } from "./useLibrary.ts";

/** An italic letter or an accent may reach this far out of its box. */
const OVERHANG_PX = 6;

const loadMaths = () => import("../../typesetting/maths.ts");
const loadChemistry = () => import("../../typesetting/chemistry.ts");

interface Props {
  tex: string;
  /** What is shown if the formula is broken, or the library cannot be loaded. */
  source: string;
  display?: boolean;
  /** Sets fractions and sums at their full size. */
  large?: boolean;
  punctuation?: string;
}

/** A typeset formula. It wraps after an operator, and scrolls if it is still too wide. */
export function Formula({ tex, source, display = false, large = false, punctuation = "" }: Props): VNode {
  const isChemistry = /\\(ce|pu)\b/.test(tex);
  const { data: library, isError } = useLibrary(isChemistry ? "chemistry" : "maths", isChemistry ? loadChemistry : loadMaths);
  const frame = useRef<HTMLSpanElement>(null);
  const target = useRef<HTMLSpanElement>(null);
  const [isBroken, setBroken] = useState(false);
  const [isWide, setWide] = useState(false);

  useLayoutEffect(() => {
    if (!library || !target.current || !frame.current) return;
    setBroken(!library.typeset(target.current, { tex, display, large, punctuation }));
    return watchWidth(frame.current, setWide);
  }, [library, tex, display, large, punctuation]);

  return (
    <span
      ref={frame}
      class={isWide ? styles.wideFormula : display ? styles.displayFormula : styles.formula}
      tabIndex={isWide ? 0 : undefined}
    >
      <span ref={target} />
      {(isBroken || !library) && <span class={library || isError ? styles.source : styles.pending}>{source}</span>}
    </span>
  );
}

/** Reports whether a stretch that cannot wrap is wider than its line, which changes as fonts come and as a phone is turned. */
function watchWidth(frame: Element, report: (isWide: boolean) => void): () => void {
  const boxes = [frame, ...frame.querySelectorAll(".katex-base")];
  const observer = new ResizeObserver(() => report(boxes.some((box) => box.scrollWidth > box.clientWidth + OVERHANG_PX)));
  for (const box of boxes) observer.observe(box);
  return () => observer.disconnect();
}

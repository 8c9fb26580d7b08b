// KaTeX draws a formula twice: with its own fonts for the eye, and as MathML for screen readers.
import "katex/dist/katex.min.css";
import katex from "katex";
import { prepare } from "./dialect.ts";
import { linear } from "./linear.ts";

interface Formula {
  tex: string;
  display: boolean;
  large: boolean;
  punctuation: string;
}

/**
 * Draws a formula into an element, and reports whether it could.
 * It builds nodes and never HTML, whose style attributes the content security policy would refuse.
 */
export function typeset(element: HTMLElement, { tex, display, large, punctuation }: Formula): boolean {
  try {
    const [prepared, options] = prepare(tex, display, large);
    katex.render(prepared, element, options);
  } catch {
    element.replaceChildren();
    return false;
  }
  // Chromium leaves MathML out of a name, so an option that is only a formula would have none.
  const mathML = element.querySelector("math");
  mathML?.setAttribute("aria-label", linear(mathML));
  if (punctuation) punctuate(element, punctuation);
  return true;
}

/** Puts punctuation inside the last stretch of a formula, where no line can break before it. */
function punctuate(element: HTMLElement, punctuation: string): void {
  const mark = document.createElement("span");
  mark.dataset.punctuation = "";
  mark.textContent = punctuation;
  [...element.querySelectorAll(".katex-base")].at(-1)?.append(mark);
  element.querySelector(".katex-mathml")?.append(punctuation);
}

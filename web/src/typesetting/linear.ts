/** How each kind of MathML element joins its children in a line. Any other has spaces between them. */
const JOINS: Record<string, string[]> = {
  mfrac: ["/"],
  msup: ["^"],
  msub: ["_"],
  munder: ["_"],
  msubsup: ["_", "^"],
  munderover: ["_", "^"],
};

/** Writes MathML as a line of signs, such as "(x + 1) / 2", which a screen reader says in its own language. */
export function linear(element: Element): string {
  const name = element.localName;
  if (name === "annotation" || name === "mphantom") return "";
  if (element.children.length === 0) return element.textContent.trim();

  const parts = [...element.children].map(linear);
  const joins = JOINS[name];
  if (joins) return parts.map((part, index) => `${joins[index - 1] ?? ""} ${group(part)}`.trim()).join(" ");
  if (name === "msqrt") return `√(${parts.join(" ")})`;
  if (name === "mroot") return `${group(parts[0] ?? "")} ^ (1 / ${parts[1]})`;
  if (name === "mtable") return parts.join("; ");
  if (name === "mtr") return parts.join(", ");
  return parts.filter(Boolean).join(" ");
}

function group(part: string): string {
  return part.includes(" ") ? `(${part})` : part;
}

const STOPS = "input:not([data-optional] *), textarea, select, button[type=submit]";

/** Has Enter in a field, which is also a phone's Go, lead to the next field. A browser would hand the whole form in. */
export function goOnAtEnter(event: KeyboardEvent): void {
  const field = event.target;
  const isPlainEnter = event.key === "Enter" && !event.ctrlKey && !event.metaKey && !event.isComposing;
  if (!isPlainEnter || !(field instanceof HTMLInputElement) || field.type === "file") return;
  event.preventDefault();
  const isLater = (stop: Element) => field.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING;
  const isSameChoice = (stop: HTMLInputElement) => field.type === "radio" && stop.name === field.name;
  const stops = [...(field.form?.querySelectorAll<HTMLInputElement>(STOPS) ?? [])];
  stops.find((stop) => isLater(stop) && !isSameChoice(stop))?.focus();
}

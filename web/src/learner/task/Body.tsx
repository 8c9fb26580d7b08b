import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown, Markdown } from "../../shared/ui/Markdown.tsx";

interface Props {
  text: string;
  /** The heading to take the reader to, as the text's Markdown has it. */
  section?: string;
}

/** What a task gives to read. */
export function Body({ text, section }: Props): VNode {
  const card = useRef<HTMLDivElement>(null);
  // The wanted heading is drawn out of sight, so that it loses its Markdown just as the real one does.
  const wanted = useRef<HTMLDivElement>(null);

  // Waiting for a frame lets the shell scroll to the top first.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const headings = [...(card.current?.querySelectorAll("h2") ?? [])];
      const heading = headings.find(({ textContent }) => textContent === wanted.current?.textContent);
      if (heading) bringIntoView(heading);
    });
    return () => cancelAnimationFrame(frame);
  }, [section]);

  return (
    <div ref={card} class={layout.card}>
      <Markdown authored text={text} />
      {section && (
        <div ref={wanted} hidden>
          <InlineMarkdown text={section} />
        </div>
      )}
    </div>
  );
}

/** The focus takes a keyboard or a screen reader along. */
function bringIntoView(heading: HTMLElement): void {
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

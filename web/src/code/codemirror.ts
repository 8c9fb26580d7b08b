// Sets CodeMirror up. No other file of the pages names it, so it is loaded only with an editor.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, type Language, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { StyleModule } from "style-mod";
import type { CodeLanguage } from "./CodeEditor.tsx";
import styles from "./code.module.css";

const LANGUAGES: Record<CodeLanguage, { indent: string; grammar(): Promise<Language> }> = {
  python: { indent: "    ", grammar: async () => (await import("./python.ts")).default },
  javascript: { indent: "  ", grammar: async () => (await import("./javascript.ts")).default },
};

/** Tab leaves the editor until another key is pressed. CodeMirror wants a time for that, so it gets a long one. */
const LEAVING_MS = 24 * 60 * 60_000;

// CodeMirror would write its styles into a style element, which the content security policy forbids. An adopted sheet is allowed.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
StyleModule.mount = (_root, modules) => {
  const rules = [modules].flat().map((module) => module.getRules());
  sheet.replaceSync(rules.join("\n"));
};

const colours = tagHighlighter([
  { tag: tags.keyword, class: styles.keyword ?? "" },
  { tag: [tags.string, tags.regexp], class: styles.string ?? "" },
  { tag: [tags.number, tags.bool, tags.null], class: styles.literal ?? "" },
  { tag: tags.comment, class: styles.comment ?? "" },
]);

const theme = EditorView.theme({
  "&.cm-focused": { outline: "3px solid var(--accent)", outlineOffset: "2px" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "inherit", borderRadius: "inherit" },
  ".cm-content, .cm-gutter": { minHeight: "8rem" },
  ".cm-content": { padding: "0.4rem 0", caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--page)", color: "var(--muted)", border: "none" },
});

const keys = keymap.of([
  { key: "Tab", run: indentMore, shift: indentLess },
  { key: "Escape", run: letTabLeave },
  // Ctrl+Enter is left to the page, where it runs the program.
  ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
  ...historyKeymap,
]);

// Someone who only tabs through the page passes the editor, and leaves its text as it is.
const passingThrough = EditorView.domEventHandlers({
  focus: (_event, view) => letTabLeave(view),
  click: (_event, view) => view.setTabFocusMode(false),
});

function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(LEAVING_MS);
  return false;
}

// Chrome would give what is typed over a selection that selection's colour, in an inline style, which the policy refuses with an error.
const typingOver = EditorView.domEventHandlers({
  beforeinput(event, view) {
    const [range] = event.getTargetRanges();
    if (event.inputType !== "insertText" || !event.data || !range || range.collapsed) return false;
    // CodeMirror hears of a new selection only a moment later.
    if (view.state.selection.main.empty) {
      const anchor = view.posAtDOM(range.startContainer, range.startOffset);
      view.dispatch({ selection: { anchor, head: view.posAtDOM(range.endContainer, range.endOffset) } });
    }
    type(view, event.data);
    return true;
  },
});

function type(view: EditorView, text: string): void {
  view.dispatch(view.state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true });
}

/** Marks a change that the page made, and so need not be told of. */
const fromPage = Annotation.define<true>();

/** What the page shows in an editor. */
interface Shown {
  text: string;
  failingLine: number | undefined;
  /** The ARIA attributes of the place where the text is typed. */
  attributes: Record<string, string>;
}

export class Editor {
  readonly #view: EditorView;
  readonly #shown = new Compartment();

  constructor(parent: HTMLElement, language: Extension, text: string, onInput: (text: string) => void) {
    const extensions = [
      language,
      theme,
      keys,
      passingThrough,
      typingOver,
      history(),
      lineNumbers(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(colours),
      EditorView.lineWrapping,
      // A disabled fieldset stops only the browser's own controls.
      EditorState.changeFilter.of(() => !parent.closest("fieldset:disabled")),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromPage))) onInput(state.doc.toString());
      }),
      this.#shown.of([]),
    ];
    this.#view = new EditorView({ parent, doc: text, extensions });
  }

  show({ text, failingLine, attributes }: Shown): void {
    const { state } = this.#view;
    if (!state.toText(text).eq(state.doc)) {
      // Undo takes such a change back by itself, and leaves what was typed before it.
      const annotations = [fromPage.of(true), isolateHistory.of("full")];
      this.#view.dispatch({ changes: { from: 0, to: state.doc.length, insert: text }, annotations, filter: false });
    }
    this.#view.dispatch({
      effects: this.#shown.reconfigure([EditorView.contentAttributes.of(attributes), markLine(failingLine)]),
    });
  }

  select(from: number, to: number): void {
    const { length } = this.#view.state.doc;
    this.#view.dispatch({ selection: { anchor: Math.min(from, length), head: Math.min(to, length) }, scrollIntoView: true });
    this.#view.focus();
  }

  type(text: string): void {
    type(this.#view, text);
    this.#view.focus();
  }

  indent(): void {
    indentMore(this.#view);
    this.#view.focus();
  }

  outdent(): void {
    indentLess(this.#view);
    this.#view.focus();
  }

  close(): void {
    this.#view.destroy();
  }
}

/** Loads a language, and returns a function that opens an editor for it. */
export async function load(name: CodeLanguage) {
  const { indent, grammar } = LANGUAGES[name];
  const language = [await grammar(), indentUnit.of(indent)];
  return (parent: HTMLElement, text: string, onInput: (text: string) => void) => new Editor(parent, language, text, onInput);
}

function markLine(number: number | undefined): Extension {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    if (!number || number > doc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: styles.failing }).range(doc.line(number).from));
  });
}

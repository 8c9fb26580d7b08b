import { t } from "i18next";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import styles from "./Confirm.module.css";

/** What to ask before something that cannot be undone. */
export interface Question {
  title: string;
  /** What it will touch, one sentence each. Those that do not apply are left out. */
  effects: (string | false | undefined)[];
  /** The text of the button that goes ahead. */
  action: string;
}

type Confirm = (question: Question) => Promise<boolean>;

interface Asking extends Question {
  answer(isYes: boolean): void;
}

const ConfirmContext = createContext<Confirm>(() => Promise.resolve(false));

/** Returns a function that asks a question, and resolves to whether to go ahead. */
export function useConfirm(): Confirm {
  return useContext(ConfirmContext);
}

/** Shows the questions that its children ask. */
export function ConfirmProvider({ children }: { children: ComponentChildren }): VNode {
  const [asking, setAsking] = useState<Asking>();
  const confirm = useRef<Confirm>(async (question) => {
    const isYes = await new Promise<boolean>((answer) => setAsking({ ...question, answer }));
    setAsking(undefined);
    return isYes;
  });
  return (
    <ConfirmContext.Provider value={confirm.current}>
      {children}
      {asking && <Dialog key={asking.title} {...asking} />}
    </ConfirmContext.Provider>
  );
}

function Dialog({ title, effects, action, answer }: Asking): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (choice = "") => dialog.current?.close(choice);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Back leaves the screen that asked, and its question with it.
  useEffect(() => {
    const cancel = () => close();
    addEventListener("popstate", cancel);
    return () => removeEventListener("popstate", cancel);
  }, []);

  // Cancel comes first and so has the focus. An Enter that is pressed twice then does no harm.
  return (
    <dialog ref={dialog} class={styles.dialog} aria-label={title} onClose={() => answer(dialog.current?.returnValue === "yes")}>
      <div class={layout.stack}>
        <h2>{title}</h2>
        <List look="bullets">{effects.map((effect, index) => effect && <li key={index}>{effect}</li>)}</List>
        <div class={layout.row}>
          <Button onClick={() => close()}>{t("console.cancel")}</Button>
          <Button primary onClick={() => close("yes")}>
            {action}
          </Button>
        </div>
      </div>
    </dialog>
  );
}

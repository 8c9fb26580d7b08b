import { t } from "i18next";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button.tsx";
import { Dialog } from "../../shared/ui/Dialog.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";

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
      {asking && <ConfirmDialog key={asking.title} {...asking} />}
    </ConfirmContext.Provider>
  );
}

function ConfirmDialog({ title, effects, action, answer }: Asking): VNode {
  const cancel = () => answer(false);
  // Back leaves the screen that asked, and its question with it.
  useEffect(() => {
    addEventListener("popstate", cancel);
    return () => removeEventListener("popstate", cancel);
  }, [answer]);

  // Cancel comes first and so has the focus. An Enter that is pressed twice then does no harm.
  return (
    <Dialog title={title} onClose={cancel}>
      <List look="bullets">{effects.map((effect, index) => effect && <li key={index}>{effect}</li>)}</List>
      <div class={layout.row}>
        <Button onClick={cancel}>{t("console.cancel")}</Button>
        <Button primary onClick={() => answer(true)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import { href } from "../../shared/frame/route.ts";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import type { ScreenProps } from "../screens.ts";
import { listAddress } from "./address.ts";
import { AddBank } from "./bank/AddBank.tsx";
import { Contents } from "./Contents.tsx";
import { isListedKind } from "./content.ts";
import { ItemPage } from "./item/ItemPage.tsx";
import { Publishing } from "./Publishing.tsx";
import { OutlineContext, useOutlineQuery } from "./queries.ts";

/** Serves #/editor, and under it /publish, /bank and /KIND/ID. */
export function Editor({ course, params: [page = "", id = ""] }: ScreenProps): VNode {
  const outlineQuery = useOutlineQuery();
  const drawPage = () => {
    if (page === "publish") return <Publishing course={course} />;
    if (page === "bank") return <AddBank />;
    if (isListedKind(page) && id) return <ItemPage key={`${page}/${id}`} kind={page} id={id} />;
    return <Contents course={course} />;
  };
  return (
    <div class={layout.stack}>
      {page && <a href={isListedKind(page) ? listAddress(page) : href("editor")}>← {t("editor.contents")}</a>}
      <Loaded from={outlineQuery}>
        {(outline) => <OutlineContext.Provider value={outline}>{drawPage()}</OutlineContext.Provider>}
      </Loaded>
    </div>
  );
}

import { t } from "i18next";
import type { VNode } from "preact";
import type { MisconceptionHolder } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { MoreButton } from "../parts/MoreButton.tsx";
import { useReturnTo } from "../parts/usePlace.ts";
import type { ScreenProps } from "../screens.ts";
import { Panel, PanelRow } from "./Panel.tsx";
import { misconceptionTitle } from "./panels.tsx";
import { useHolders, useInsights } from "./queries.ts";

/** The learners who hold one misconception. */
export default function HoldersScreen({ course, params: [id = ""] }: ScreenProps): VNode {
  const holders = useHolders(id);
  const misconception = useInsights().data?.misconceptions.find((each) => each.id === id);
  return (
    <div class={layout.narrowStack}>
      <h1>{misconception ? misconceptionTitle(course, misconception) : t("insights.misconceptions")}</h1>
      <Loaded from={holders}>
        {(rows) => (
          <Panel title={t("insights.holders")} empty={t("insights.noHolders")}>
            {rows.map((holder) => (
              <HolderRow key={holder.learnerId} holder={holder} />
            ))}
          </Panel>
        )}
      </Loaded>
      <MoreButton list={holders} />
    </div>
  );
}

function HolderRow({ holder: { learnerId, name, group } }: { holder: MisconceptionHolder }): VNode {
  return (
    <PanelRow end={group}>
      <a {...useReturnTo(learnerId)} href={href("learner", learnerId)}>
        {name}
      </a>
    </PanelRow>
  );
}

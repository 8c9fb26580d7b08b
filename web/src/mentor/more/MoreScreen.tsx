import { t } from "i18next";
import type { VNode } from "preact";
import { href } from "../../shared/frame/route.ts";
import { List } from "../../shared/ui/List.tsx";
import typography from "../../shared/ui/typography.module.css";
import links from "../parts/links.module.css";
import { Page } from "../parts/Page.tsx";
import type { ScreenProps } from "../screens.ts";

/** The way to every screen that has no tab of its own. */
export default function MoreScreen({ listed }: ScreenProps): VNode {
  return (
    <Page title={t("mentorTab.more")}>
      <List look="spaced">
        {listed.map((name) => (
          <li key={name}>
            <a class={links.card} href={href(name)}>
              <strong>{t(`mentorTab.${name}`)}</strong>
              <span class={typography.muted}>{t(`about.${name}`)}</span>
            </a>
          </li>
        ))}
      </List>
    </Page>
  );
}

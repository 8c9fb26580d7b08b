import { useQuery, useQueryClient } from "@tanstack/preact-query";
import { t } from "i18next";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Loading } from "../ui/Loaded.tsx";
import { ReloadNotice } from "./ReloadNotice.tsx";

/** One row of a page's table of screens. */
export interface Screen<Tab, Props> {
  /** The first part of the screen's address. */
  name: string;
  /** The tab that is marked while the screen is on show. */
  tab: Tab;
  load(): Promise<{ default: ComponentType<Props> }>;
}

/** The first screen of a table is the page's home. */
export type Screens<Tab, Props> = [home: Screen<Tab, Props>, ...Screen<Tab, Props>[]];

/** An address that names no screen leads home. */
export function findScreen<Tab, Props>(screens: Screens<Tab, Props>, name: string | undefined): Screen<Tab, Props> {
  return screens.find((screen) => screen.name === name) ?? screens[0];
}

/**
 * Starts to load a screen's code. It returns a function that draws the screen, or else says why it is not there.
 * The table's other screens are loaded after it, so that they still open once the connection is lost or a deploy renames them.
 */
export function useScreen<Tab, Props extends object>(
  screens: Screens<Tab, Props>,
  screen: Screen<Tab, Props>,
): (props: Props) => VNode {
  const client = useQueryClient();
  const { data: Component, isError, isSuccess } = useQuery(codeOf(screen));

  useEffect(() => {
    if (!isSuccess) return;
    for (const other of screens) client.prefetchQuery(codeOf(other));
  }, [isSuccess]);

  return (props) => {
    if (Component) return <Component {...props} />;
    if (isError) return <ReloadNotice>{t("page.screenFailed")}</ReloadNotice>;
    return <Loading />;
  };
}

function codeOf<Props>(screen: Screen<unknown, Props>) {
  return {
    queryKey: ["screen", screen.name],
    queryFn: async () => (await screen.load()).default,
    gcTime: Number.POSITIVE_INFINITY,
  };
}

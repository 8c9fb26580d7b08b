import { useQuery } from "@tanstack/preact-query";
import { t } from "i18next";
import type { ComponentType, VNode } from "preact";
import { Loading } from "../ui/Loaded.tsx";
import { ReloadNotice } from "./ReloadNotice.tsx";

/** Stands for a component whose code is loaded when it is first drawn. That code must lie outside src/shared, which comes whole. */
export function lazy<Props extends object>(name: string, load: () => Promise<ComponentType<Props>>): (props: Props) => VNode {
  return (props) => {
    const { data: Component, isError } = useQuery({ queryKey: ["part", name], queryFn: load, gcTime: Number.POSITIVE_INFINITY });
    if (Component) return <Component {...props} />;
    return isError ? <ReloadNotice>{t("page.partFailed")}</ReloadNotice> : <Loading />;
  };
}

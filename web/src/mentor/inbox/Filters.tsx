import { t } from "i18next";
import type { VNode } from "preact";
import { Select, type SelectOption } from "../../shared/forms/Select.tsx";
import type { Fields } from "../../shared/forms/useFields.ts";
import { GroupSelect } from "../parts/GroupSelect.tsx";
import styles from "./Filters.module.css";

const TICKET_KINDS = ["stuck", "support", "grading", "appeal", "authorship"] as const;

/** A filter that is empty lets every ticket through. */
export const DEFAULT_FILTERS = {
  status: "open",
  kind: "",
  group: "",
  claimedBy: "",
};

/** Puts the filters in the API's terms, in which an empty assignee means nobody and a missing one anybody. */
export function toQuery({ claimedBy, ...others }: typeof DEFAULT_FILTERS, mentor: string) {
  if (claimedBy === "me") return { ...others, assignee: mentor };
  if (claimedBy === "nobody") return { ...others, assignee: "" };
  return others;
}

export function Filters({ bind }: Pick<Fields<keyof typeof DEFAULT_FILTERS>, "bind">): VNode {
  const all: SelectOption = ["", t("inbox.all")];
  const statuses: SelectOption[] = [
    ["open", t("inbox.open")],
    ["resolved", t("inbox.resolved")],
  ];
  const kinds = TICKET_KINDS.map((kind): SelectOption => [kind, t(`ticketKind.${kind}`)]);
  const claimers: SelectOption[] = [
    ["me", t("inbox.me")],
    ["nobody", t("inbox.nobody")],
  ];
  return (
    <div class={styles.filters}>
      <Select label={t("inbox.status")} {...bind("status")} options={statuses} />
      <Select label={t("inbox.kind")} {...bind("kind")} options={[all, ...kinds]} />
      <Select label={t("inbox.assignee")} {...bind("claimedBy")} options={[all, ...claimers]} />
      <GroupSelect {...bind("group")} />
    </div>
  );
}

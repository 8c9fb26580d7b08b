import type { VNode } from "preact";
import type { Finding } from "../../../../client/schema.ts";
import { List } from "../../shared/ui/List.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { labelOfPath } from "./words.ts";

const SHOWN_MAX = 50;

interface Props {
  title: string;
  tone: "bad" | "warn";
  findings: Finding[];
  /** Draws the item that a finding is about. */
  drawItem?(finding: Finding): VNode | null;
}

export function FindingList({ title, tone, findings, drawItem }: Props): VNode | null {
  if (findings.length === 0) return null;
  return (
    <Notice tone={tone}>
      <strong>{title}</strong>
      <List look="bullets">
        {findings.slice(0, SHOWN_MAX).map((finding, index) => (
          <li key={index}>
            {drawItem?.(finding)} {finding.field && `${labelOfPath(finding.field)}: `}
            {finding.message}
          </li>
        ))}
        {findings.length > SHOWN_MAX && <li>… +{findings.length - SHOWN_MAX}</li>}
      </List>
    </Notice>
  );
}

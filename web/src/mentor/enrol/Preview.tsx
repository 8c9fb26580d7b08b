import { t } from "i18next";
import type { VNode } from "preact";
import { joinFacts } from "../../shared/language/format.ts";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { useFirstFew } from "../parts/useFirstFew.tsx";
import type { RosterPreview, RosterRow } from "../readers/roster.ts";

/** The people who were read from a list, after the rows that were not and why. */
export function Preview({ roster: { rows, passedOver, notes } }: { roster: RosterPreview }): VNode {
  const good = rows.filter(({ enrolment }) => enrolment);
  const bad = rows.filter(({ enrolment }) => !enrolment);
  return (
    <>
      <p role="status">
        <strong>{t("roster.found", { count: good.length })}</strong>{" "}
        {passedOver > 0 && t("roster.passedOver", { number: passedOver })}
      </p>
      {notes.map((note) => (
        <p key={note} class={typography.muted}>
          {note}
        </p>
      ))}
      {bad.length > 0 && (
        <Notice tone="warn">
          <div class={layout.tightStack}>
            <p>{t("roster.badRows", { number: bad.length })}</p>
            <Rows rows={bad} draw={drawBad} />
          </div>
        </Notice>
      )}
      <Rows rows={good} draw={drawGood} />
    </>
  );
}

function Rows({ rows, draw }: { rows: RosterRow[]; draw(row: RosterRow): VNode }): VNode {
  const [shown, more] = useFirstFew(rows, { few: 5 });
  return (
    <>
      <List look="spaced">
        {shown.map((row) => (
          <li key={`${row.sheet}/${row.line}`}>{draw(row)}</li>
        ))}
      </List>
      {more}
    </>
  );
}

function drawGood({ name, learnerId, email, group }: RosterRow): VNode {
  const address = email.toLowerCase() !== learnerId.toLowerCase() && email;
  return (
    <>
      {name} <span class={typography.muted}>{joinFacts(learnerId, address, group)}</span>
    </>
  );
}

function drawBad({ sheet, line, name, learnerId, problem }: RosterRow): VNode {
  return (
    <>
      <strong>{joinFacts(sheet, t("roster.line", { line }), name || learnerId)}</strong>: {problem}
    </>
  );
}

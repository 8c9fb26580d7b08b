// The fields for lists and maps.

import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Named } from "../../../../../client/schema.ts";
import { ErrorText } from "../../../shared/forms/ErrorText.tsx";
import { Select } from "../../../shared/forms/Select.tsx";
import { flatText } from "../../../shared/markdown/parse.ts";
import { Button } from "../../../shared/ui/Button.tsx";
import layout from "../../../shared/ui/layout.module.css";
import typography from "../../../shared/ui/typography.module.css";
import { optionsOf } from "../../parts/options.ts";
import { isSame, type Members, membersOf } from "../content.ts";
import styles from "../editor.module.css";
import { Slot } from "../slot.ts";
import { Findings, LineField, type Place, resolve, TextField } from "./inputs.tsx";

function Group({ place, withParts, children }: { place: Place; withParts: boolean; children: ComponentChildren }): VNode {
  const { slot, label, note } = resolve(place);
  return (
    <fieldset class={layout.tightStack}>
      <legend>
        <h3>{label}</h3>
      </legend>
      {note && <p class={typography.muted}>{note}</p>}
      {children}
      <Findings slot={slot} withParts={withParts} />
    </fieldset>
  );
}

interface RowsProps {
  /** What one row is called. */
  one: string;
  blank(rows: unknown[]): unknown;
  /** Each row is one field, which takes the row's label. */
  single?: boolean;
  children(row: Slot, label: string): ComponentChildren;
}

/** A list whose rows can be added, moved and removed. */
export function Rows({ one, blank, single, children, ...place }: Place & RowsProps): VNode {
  const { slot } = resolve(place);
  const { list } = slot;
  const drawRow = (row: Slot, index: number) => {
    const label = `${one} ${index + 1}`;
    const moveUp = () => slot.set(list.toSpliced(index - 1, 2, list[index], list[index - 1]));
    const buttons = (
      <div class={layout.row}>
        {index > 0 && (
          <Button label={`${t("question.moveUp")}: ${label}`} onClick={moveUp}>
            ↑
          </Button>
        )}
        <Button label={`${t("editor.remove")}: ${label}`} onClick={() => slot.setList(list.toSpliced(index, 1))}>
          ✕
        </Button>
      </div>
    );
    return single ? (
      <div key={index} class={styles.line}>
        {children(row, label)}
        {buttons}
      </div>
    ) : (
      <fieldset key={index} class={styles.row} aria-label={label}>
        <div class={layout.spread}>
          <strong>{label}</strong>
          {buttons}
        </div>
        {children(row, label)}
        <Findings slot={row} withParts={false} />
      </fieldset>
    );
  };
  return (
    <Group place={place} withParts={false}>
      {slot.items.map(drawRow)}
      <div>
        <Button label={`${t("editor.add")}: ${one}`} onClick={() => slot.set([...list, blank(list)])}>
          + {one}
        </Button>
      </div>
    </Group>
  );
}

/** A list of texts for a learner, or with `lines` of plain lines. */
export function Texts({ lines, ...props }: Place & { one: string; lines?: boolean }): VNode {
  const Input = lines ? LineField : TextField;
  return (
    <Rows {...props} single blank={() => ""}>
      {(slot, label) => <Input slot={slot} label={label} />}
    </Rows>
  );
}

interface EntriesProps {
  one: string;
  blank: unknown;
  children(name: Slot, value: Slot): ComponentChildren;
}

/** A map as rows. They are held here, since a map has neither an order nor room for two names that are alike for the moment. */
export function Entries({ one, blank, children, ...place }: Place & EntriesProps): VNode {
  const { slot, label, note } = resolve(place);
  const mapOf = (rows: Members[]) => Object.fromEntries(rows.map(({ name = "", value = blank }) => [name, value]));
  const [typed, setTyped] = useState<Members[]>([]);
  const stored = membersOf(slot.value);
  const rows = isSame(mapOf(typed), stored) ? typed : Object.entries(stored).map(([name, value]) => ({ name, value }));
  const setRows = (changed: unknown) => {
    const next = (changed ?? []) as Members[];
    setTyped(next);
    slot.set(next.length > 0 ? mapOf(next) : undefined);
  };
  const names = rows.map(({ name }) => name).filter(Boolean);
  return (
    <div class={layout.tightStack}>
      <Rows slot={new Slot(rows, `${slot.path}#rows`, setRows)} label={label} note={note} one={one} blank={() => ({})}>
        {(row) => children(row.at("name"), row.at("value"))}
      </Rows>
      <ErrorText error={new Set(names).size < names.length ? t("editor.twice") : undefined} />
      <Findings slot={slot} />
    </div>
  );
}

interface PicksProps {
  /** Gives the titles, and what the menu offers. */
  among: Named[];
  /** Stands in the place of the menu, for things that are too many for one. */
  drawAdder?(add: (id: string) => void): ComponentChildren;
}

/** A list of the ids of other things, shown by their titles. */
export function Picks({ among, drawAdder, ...place }: Place & PicksProps): VNode {
  const { slot, label } = resolve(place);
  const ids = slot.strings;
  const add = (id: string) => slot.set([...ids, id]);
  const offered = optionsOf(among.filter(({ id }) => !ids.includes(id)));
  const menu = offered.length > 0 && (
    <Select label={`${t("editor.add")}: ${label}`} value="" options={[["", t("question.choose")], ...offered]} onInput={add} />
  );
  return (
    <Group place={place} withParts>
      {ids.map((id, index) => {
        const title = flatText(among.find((named) => named.id === id)?.title ?? id);
        return (
          <div key={id} class={layout.spread}>
            <span>{title}</span>
            <Button label={`${t("editor.remove")}: ${title}`} onClick={() => slot.setList(ids.toSpliced(index, 1))}>
              ✕
            </Button>
          </div>
        );
      })}
      {drawAdder ? drawAdder(add) : menu}
    </Group>
  );
}

import { type Members, membersOf } from "./content.ts";

/** One place in an item's content. A field reads and writes only its own, so keys that have no field are kept. */
export class Slot {
  readonly value: unknown;
  /** As a finding names it, such as options[1].text. */
  readonly path: string;
  /** Setting undefined takes a member out of its object. */
  readonly set: (value: unknown) => void;

  constructor(value: unknown, path: string, set: (value: unknown) => void) {
    this.value = value;
    this.path = path;
    this.set = set;
  }

  at(key: string): Slot {
    return new Slot(membersOf(this.value)[key], this.path ? `${this.path}.${key}` : key, (value) => this.merge({ [key]: value }));
  }

  /** Sets several members at once. */
  merge(changes: Members): void {
    const members = Object.entries({ ...membersOf(this.value), ...changes });
    this.set(Object.fromEntries(members.filter(([, value]) => value !== undefined)));
  }

  /** A course file may give a list of one as that one alone. */
  get list(): unknown[] {
    return [this.value ?? []].flat();
  }

  get items(): Slot[] {
    const { list } = this;
    return list.map(
      (item, index) => new Slot(item, `${this.path}[${index}]`, (value) => this.set(list.with(index, value ?? ""))),
    );
  }

  setList(items: unknown[]): void {
    this.set(items.length > 0 ? items : undefined);
  }

  get string(): string {
    return String(this.value ?? "");
  }

  get strings(): string[] {
    return this.list.map(String);
  }
}

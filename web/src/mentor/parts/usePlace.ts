// The address holds a screen's place, so that a reload or Back returns to it: #/inbox?kind=appeal&rows=51&at=ID.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Fields } from "../../shared/forms/useFields.ts";

type Changes = Record<string, string | undefined>;

function readPlace(): URLSearchParams {
  return new URLSearchParams(location.hash.split("?")[1]);
}

/** Adds the present place to an address, with some changes. An empty value takes its name out. */
export function withPlace(address: string, changes: Changes = {}): string {
  const place = readPlace();
  for (const [name, value] of Object.entries(changes)) {
    if (value) place.set(name, value);
    else place.delete(name);
  }
  return place.size > 0 ? `${address}?${place}` : address;
}

function writePlace(changes: Changes): void {
  const [address] = location.hash.split("?");
  history.replaceState(history.state, "", withPlace(address || "#/", changes));
}

/** Changes the place without adding a step to the browser's history. */
export function changePlace(changes: Changes): void {
  writePlace(changes);
  dispatchEvent(new Event("hashchange"));
}

export function usePlace(): URLSearchParams {
  const [, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return readPlace();
}

/** Holds a list's filters in the address. Changing one starts the list from its top. */
export function useFilters<Name extends string>(defaults: Record<Name, string>): Omit<Fields<Name>, "reset"> {
  const place = usePlace();
  const entries = Object.entries<string>(defaults).map(([name, value]) => [name, place.get(name) ?? value]);
  const values = Object.fromEntries(entries) as Record<Name, string>;
  return {
    values,
    bind: (name) => ({
      value: values[name],
      onInput: (value) => changePlace({ [name]: value === defaults[name] ? "" : value, rows: "", at: "" }),
    }),
  };
}

/** Returns the props of a list's link, with which coming back to the list brings that link into view and focus. */
export function useReturnTo(id: string) {
  const ref = useRef<HTMLAnchorElement>(null);
  const isPlace = usePlace().get("at") === id;
  useEffect(() => {
    const isTyping = document.activeElement?.matches("input, textarea");
    if (!isPlace || isTyping) return;
    ref.current?.focus({ preventScroll: true });
    ref.current?.scrollIntoView({ block: "center" });
  }, [isPlace]);
  // The link is about to be followed, so nothing on this screen need hear of the change.
  const onClick = () => writePlace({ at: id });
  return { ref, onClick };
}

// Puts values into words much as Node's console does, but always on one line.

const DEPTH_MAX = 4;

export function show(value: unknown, depth = 0): string {
  if (typeof value === "string")
    return value.includes("'") ? JSON.stringify(value) : `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"')}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (depth > DEPTH_MAX) return Array.isArray(value) ? "[Array]" : "[Object]";

  const inner = (item: unknown) => show(item, depth + 1);
  const list = (open: string, items: string[], close: string) =>
    items.length ? `${open} ${items.join(", ")} ${close}` : open + close;
  if (Array.isArray(value)) return list("[", Array.from(value, inner), "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, Array.from(value, inner), "}");
  if (value instanceof Map) {
    const pairs = Array.from(value, ([key, item]) => `${inner(key)} => ${inner(item)}`);
    return list(`Map(${value.size}) {`, pairs, "}");
  }
  const kind = value.constructor?.name ?? "Object";
  const members = Object.entries(value).map(([key, item]) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : show(key)}: ${inner(item)}`);
  return list(kind === "Object" ? "{" : `${kind} {`, members, "}");
}

/** Returns the line that console.log prints. */
export function line(values: unknown[]): string {
  return `${values.map((value) => (typeof value === "string" ? value : show(value))).join(" ")}\n`;
}

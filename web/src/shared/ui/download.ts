/** How long the browser is given to start saving a file. */
const KEEP_MS = 60_000;

/** Has the browser save some content as a file. A link could not fetch it, since it would carry no token. */
export function download(name: string, content: Blob | string): void {
  const blob = content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** Saves CSV with the byte order mark that reading it took off, without which Excel garbles accents. */
export function downloadSheet(name: string, csv: string): void {
  download(name, `\uFEFF${csv}`);
}

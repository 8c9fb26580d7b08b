// The build gives markdown-it this file in place of the package "entities", whose table of names the browser already has.

/** Decodes a character reference such as "&copy;", and returns an unknown one as it is. markdown-it passes nothing else. */
export function decodeHTMLStrict(reference: string): string {
  // In an attribute, unlike in text, "&copyright;" is not read as "&copy" and more letters.
  const { body } = new DOMParser().parseFromString(`<body title="${reference}">`, "text/html");
  return body.title;
}

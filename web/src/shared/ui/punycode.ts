/** Stands in for the library punycode.js. A browser encodes the host of a link itself, so markdown-it can leave it as it is written. */
export default {
  toASCII: (host: string) => host,
  toUnicode: (host: string) => host,
};

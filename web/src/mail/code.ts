// The code of a mailed link is a signature and then JSON, in base64url. worker/mail/code.go is the other side.
import { href } from "../shared/frame/route.ts";
import { readEncoded } from "../shared/session/link.ts";

const SIGNATURE_BYTES = 16;

export interface Code {
  use: "asked" | "message" | "digest" | "invite";
  /** The address that it was mailed to. */
  to: string;
  /** These are set unless the link was asked for, since that opens any course which has the address. */
  sub?: string;
  course?: string;
  place?: [screen: string, ...params: string[]];
}

/** Reads a code without checking it, which is the server's job. */
export function readCode(text: string): Code | undefined {
  const code = readEncoded<Code>(text, SIGNATURE_BYTES);
  return typeof code?.to === "string" ? code : undefined;
}

/** Returns the fragment of the screen that a code leads to, or "" for the first. */
export function placeOf(code: Code): string {
  return code.place ? href(...code.place) : "";
}

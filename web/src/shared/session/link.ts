// A sign-in link holds its token in the fragment, which no server sees: /#course=ID&token=JWT.
// It may add &at=%23/task/ID, the screen to open. A link in a mail holds a code instead, which src/mail trades for such a link.

/** Names a page. The console is the mentor's, and an owner's too. */
export type Role = "learner" | "mentor";

export interface Link {
  role: Role;
  subject: string;
  course: string;
  token: string;
}

interface Claims {
  role: string;
  sub: string;
  courses?: string[];
  /** Only a session's token has this. It names the link that began the session. */
  stepwell_link?: string;
}

/** Returns undefined unless the text is a sign-in link for the role. */
export function parseLink(text: string, role: Role): Link | undefined {
  const fragment = new URLSearchParams(text.trim().split("#")[1]);
  const course = fragment.get("course");
  const token = fragment.get("token");
  if (!course || !token) return undefined;
  const claims = readClaims(token);
  if (!claims || pageOf(claims.role) !== role) return undefined;
  return { role, subject: claims.sub, course, token };
}

export function pageOf(tokenRole: string): Role {
  return tokenRole === "learner" ? "learner" : "mentor";
}

/** Reads a token's claims without checking them, which is the server's job. */
export function readClaims(token: string): Claims | undefined {
  return readEncoded(token.split(".")[1] ?? "");
}

/** Reads the JSON that follows so many bytes in base64url. */
export function readEncoded<Value>(base64url: string, skipped = 0): Value | undefined {
  try {
    const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(bytes.slice(skipped)));
  } catch {
    return undefined;
  }
}

/** Takes a link out of the address bar and the tab's history, and returns its text. */
export function takeLinkFromAddress(): string | undefined {
  // A link that is opened in a tab that already shows the page changes only the fragment.
  addEventListener("hashchange", () => {
    if (addressHoldsToken()) location.reload();
  });
  if (!addressHoldsToken()) return undefined;
  const text = location.hash;
  const place = new URLSearchParams(text.slice(1)).get("at");
  history.replaceState(null, "", location.pathname + (place?.startsWith("#/") ? place : ""));
  return text;
}

function addressHoldsToken(): boolean {
  return /[#&](token|sign-in|unsubscribe)=/.test(location.hash);
}

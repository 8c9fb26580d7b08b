// A sign-in link holds its token in the fragment, which no server sees: /#course=ID&token=JWT.
import { load, removeAll, save } from "./storage.ts";

export type Role = "learner" | "mentor";

export interface Session {
  role: Role;
  subject: string;
  course: string;
  token: string;
}

/** Returns the session that a link opens, if it is a sign-in link for the role. */
export function parseLink(link: string, role: Role): Session | undefined {
  const fragment = new URLSearchParams(link.trim().split("#")[1]);
  const course = fragment.get("course");
  const token = fragment.get("token");
  if (!course || !token) return undefined;
  const claims = readClaims(token);
  if (claims?.role !== role) return undefined;
  return { role, subject: claims.sub, course, token };
}

/** Reads a token's claims without checking them, which is the server's job. */
function readClaims(token: string): { role: string; sub: string } | undefined {
  const base64url = token.split(".")[1] ?? "";
  try {
    const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** Takes a link from the address bar, and out of the history, or else returns the session that was kept. */
export function openSession(role: Role): Session | undefined {
  // A link that is opened in a tab that already shows the page changes only the fragment.
  addEventListener("hashchange", () => {
    if (addressHoldsToken()) location.reload();
  });
  if (!addressHoldsToken()) return load(sessionKey(role));
  const session = parseLink(location.hash, role);
  keepSession(role, session);
  return session;
}

export function signIn(session: Session): void {
  keepSession(session.role, session);
  location.reload();
}

/** Forgets the session, along with its drafts and unsent events. */
export function signOut(session: Session): void {
  removeAll(storageKey(session, ""));
  keepSession(session.role, undefined);
  location.reload();
}

/** Names something that this browser keeps for one person in one course. */
export function storageKey({ role, subject, course }: Session, name: string): string {
  return `${JSON.stringify([role, subject, course])}/${name}`;
}

/** Stores the role's session, and clears the fragment from the address. */
function keepSession(role: Role, session: Session | undefined): void {
  save(sessionKey(role), session);
  history.replaceState(null, "", location.pathname);
}

function sessionKey(role: Role): string {
  return `session/${role}`;
}

function addressHoldsToken(): boolean {
  return /[#&]token=/.test(location.hash);
}

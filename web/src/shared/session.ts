// A sign-in link holds its token in the fragment, which no server sees: /#course=ID&token=JWT.
import { forgetAll, load, save } from "./storage.ts";

export type Role = "learner" | "mentor";

export interface Session {
  role: Role;
  subject: string;
  course: string;
  token: string;
}

/** Reads the claims without checking them. That is the server's job. */
export function parseLink(link: string, role: Role): Session | undefined {
  const params = new URLSearchParams(link.trim().split("#")[1]);
  const [course, token] = [params.get("course"), params.get("token")];
  try {
    const payload = atob((token?.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const claims = JSON.parse(new TextDecoder().decode(Uint8Array.from(payload, (char) => char.charCodeAt(0))));
    return course && token && claims.role === role ? { role, subject: claims.sub, course, token } : undefined;
  } catch {
    return undefined;
  }
}

const holdsToken = () => /[#&]token=/.test(location.hash);

/** Takes a link from the address bar, and out of the history, or else returns the session that was kept. */
export function openSession(role: Role): Session | undefined {
  addEventListener("hashchange", () => holdsToken() && location.reload());
  if (!holdsToken()) return load(`session/${role}`);
  const session = parseLink(location.hash, role);
  history.replaceState(null, "", location.pathname);
  save(`session/${role}`, session);
  return session;
}

/** Names something that this browser keeps for one person in one course. */
export function storageKey({ role, subject, course }: Session, name: string): string {
  return `${JSON.stringify([role, subject, course])}/${name}`;
}

export function switchTo(role: Role, session: Session | undefined): void {
  save(`session/${role}`, session);
  history.replaceState(null, "", location.pathname);
  location.reload();
}

export function signOut(session: Session): void {
  forgetAll(storageKey(session, ""));
  switchTo(session.role, undefined);
}

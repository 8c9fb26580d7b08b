// A link is traded for a session, and only the session is kept. Signing out voids both, so the link in a browser's history is dead.
import { Client, Problem, type Retry } from "../../../../client/client.ts";
import { giveUp } from "../api/retry.ts";
import { type Link, type Role, readClaims } from "./link.ts";
import { load, removeAll, save } from "./storage.ts";

/** How many of the links that a person has opened in this browser are remembered, for signing out to void. */
const EARLIER_LINKS_MAX = 20;

const SIGNED_OUT = "signed-out";

export interface Session extends Link {
  /** A session's token for each other link that the person has opened in this browser. */
  earlierTokens?: string[];
}

/** Returns the session that a link begins or, with no link, the one that is kept. */
export async function openSession(role: Role, link: Link | undefined, retry: Retry): Promise<Session | undefined> {
  const kept = keptSession(role);
  if (!link) {
    // An earlier release kept the link's own token, which signing out on another device would void.
    const isLink = kept && !linkIdOf(kept.token);
    return isLink ? beginSession(kept, retry) : kept;
  }
  try {
    return await beginSession(link, retry);
  } catch (error) {
    // Signing out on another device voids the link, and leaves this device's session alive.
    const isVoid = error instanceof Problem && error.status === 401;
    if (isVoid && kept?.subject === link.subject && kept.course === link.course) return kept;
    throw error;
  }
}

export async function beginSession(link: Link, retry: Retry): Promise<Session> {
  const token = await new Client({ token: link.token, retry }).beginSession();
  const ofOtherLinks = keptTokens(link).filter((other) => linkIdOf(other) !== linkIdOf(token));
  const session = { ...link, token, earlierTokens: ofOtherLinks.slice(-EARLIER_LINKS_MAX) };
  save(sessionKey(link.role), session);
  return session;
}

/** Voids the session and its links, and only then forgets it, along with its drafts and unsent events. */
export async function signOut(session: Session): Promise<void> {
  // This tab's token goes last, so that the page still works if the connection is lost halfway.
  const others = keptTokens(session).filter((token) => token !== session.token);
  for (const token of [...others, session.token]) {
    await new Client({ token, retry: giveUp }).signOut();
  }
  // Staff move between their token's courses, and may have drafts in each.
  const otherCourses = session.role === "mentor" ? (readClaims(session.token)?.courses ?? []) : [];
  for (const course of [session.course, ...otherCourses]) removeAll(storageKey({ ...session, course }, ""));
  save(sessionKey(session.role), undefined);
  restart(SIGNED_OUT);
}

/** Opens another of the courses that the session's token names. */
export function switchCourse(session: Session, course: string): void {
  save(sessionKey(session.role), { ...session, course });
  restart();
}

export function hasJustSignedOut(): boolean {
  return history.state === SIGNED_OUT;
}

/** Leaves the page once its person has signed out in another tab, or someone else has signed in. */
export function followOtherTabs(session: Session): void {
  const follow = () => {
    if (keptSession(session.role)?.subject !== session.subject) restart();
  };
  addEventListener("storage", follow);
  // Back may bring a page out of the browser's memory, where it heard of nothing.
  addEventListener("pageshow", (event) => {
    if (event.persisted) follow();
  });
}

/** Loads the page's first screen afresh. The state outlasts the reload. */
export function restart(state?: string): void {
  history.replaceState(state, "", location.pathname);
  location.reload();
}

/** Names something that this browser keeps for one person in one course. */
export function storageKey({ role, subject, course }: Session, name: string): string {
  return `${JSON.stringify([role, subject, course])}/${name}`;
}

export function keptSession(role: Role): Session | undefined {
  return load(sessionKey(role));
}

/** Returns the tokens that this browser keeps for the holder of a link, oldest first. */
function keptTokens({ role, subject }: Link): string[] {
  const kept = keptSession(role);
  if (kept?.subject !== subject) return [];
  return [...(kept.earlierTokens ?? []), kept.token];
}

function linkIdOf(token: string): string | undefined {
  return readClaims(token)?.stepwell_link;
}

function sessionKey(role: Role): string {
  return `session/${role}`;
}

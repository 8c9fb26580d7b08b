// Decides whether a settings file belongs to a deployment.
import { basename } from "node:path";
import type { Settings } from "./settings.ts";

export const DEFAULT_NAME = "stepwell";

/** What the account holds under a deployment's name. Before the first deploy it has no secrets. */
export interface Target {
  name: string;
  secrets: string[];
  databaseId?: string | undefined;
  /** Where the database lives, if the account says so. */
  jurisdiction?: string | undefined;
}

const WORKERS_DEV = /^(?:https?:\/\/)?([a-z0-9-]+)\.[a-z0-9-]+\.workers\.dev(?:\/|$)/i;

export const isOnWorkersDev = (address: string): boolean => WORKERS_DEV.test(address);

/** Says why the file must not be deployed to the target, if there is a reason. */
export function whyNotOwn(file: string, settings: Settings, target: Target): string | undefined {
  const owner = settings.STEPWELL_NAME || settings.STEPWELL_URL?.match(WORKERS_DEV)?.[1]?.toLowerCase();
  if (!owner) {
    if (mayAdopt(file, settings, target)) return undefined;
    return `${file} may belong to another deployment. If it is the file of ${target.name}, add the line STEPWELL_NAME=${target.name} to it.`;
  }
  if (owner !== target.name) {
    return `${file} belongs to ${owner}, not to ${target.name}. Add NAME=${owner}, or give ${target.name} a file of its own with VARS.`;
  }
  const isNamesake = settings.STEPWELL_DATABASE && target.databaseId && settings.STEPWELL_DATABASE !== target.databaseId;
  if (isNamesake && target.secrets.length > 0) {
    return (
      `${file} belongs to a ${owner} with another database, perhaps in another Cloudflare account. ` +
      "Sign in to that account, or take STEPWELL_DATABASE out of the file if you have made the database anew."
    );
  }
  return undefined;
}

export const jurisdictionOf = (settings: Settings): string => settings.JURISDICTION?.trim().toLowerCase() || "none";

/** Says why the file's jurisdiction cannot be had, if there is a reason. In another one, each learner would get a new, empty object. */
export function whyNotMove(settings: Settings, target: Target): string | undefined {
  const known = [target.jurisdiction, settings.STEPWELL_JURISDICTION].filter(Boolean);
  const hasData = target.secrets.length > 0 || target.databaseId || settings.STEPWELL_DATABASE;
  if (hasData && known.length === 0) known.push("none");
  const fixed = known.find((place) => place !== jurisdictionOf(settings));
  if (!fixed) return undefined;
  return (
    `JURISDICTION was fixed as ${fixed} when ${target.name} was made, and its data cannot move. ` +
    "Put that back, or restore a backup of the school into a new deployment."
  );
}

/** Reports whether a file that names no deployment shows no sign of being another's. */
function mayAdopt(file: string, settings: Settings, target: Target): boolean {
  if (target.secrets.includes("STEPWELL_NAME")) return false;
  const isDeployed = target.secrets.length > 0;
  const suffix = basename(file).match(/^\.deploy\.vars\.(.+)/)?.[1];
  if (!settings.STEPWELL_URL) return !isDeployed || !suffix || suffix === target.name;
  // The address is on a domain of the school's own, which does not say what it leads to.
  const implied = basename(file) === ".deploy.vars" ? DEFAULT_NAME : suffix;
  return implied ? implied === target.name : isDeployed;
}

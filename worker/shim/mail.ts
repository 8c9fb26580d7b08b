// Sends mail through Cloudflare's send_email binding. worker/mail/cloudflare.go is the other side.

const TIMEOUT_MS = 15_000;

/** A deployment has the binding only if its operator has chosen Cloudflare's mail. */
interface WithMail extends Env {
  EMAIL?: { send(mail: unknown): Promise<unknown> };
}

/**
 * Resolves to "" if the mail was taken, and to the service's code if it was not. It rejects if nobody can tell.
 * The service's own words are left behind, since they may hold the address.
 */
export async function sendMail({ EMAIL }: WithMail, mail: string): Promise<string> {
  if (!EMAIL) return "E_NO_BINDING";
  const { promise: late, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(reject, TIMEOUT_MS);
  try {
    await Promise.race([EMAIL.send(JSON.parse(mail)), late]);
    return "";
  } catch (error) {
    const code = (error as { code?: unknown } | undefined)?.code;
    if (typeof code === "string") return code;
    throw new Error("the mail service did not answer");
  } finally {
    clearTimeout(timer);
  }
}

let key: CryptoKey | undefined;

/** Verifies one of Stepwell's tokens, and returns whose it is. */
export async function subjectOf(request: Request, secret: string): Promise<string | undefined> {
  const bytes = (text: string) => new TextEncoder().encode(text);
  const decode = (part: string) => atob(part.replaceAll("-", "+").replaceAll("_", "/"));
  const [header, claims = "", signature = ""] = (request.headers.get("Authorization") ?? "").slice("Bearer ".length).split(".");
  key ??= await crypto.subtle.importKey("raw", bytes(secret), { name: "HMAC", hash: "SHA-256" }, false, ["verify"]);
  const mac = Uint8Array.from(decode(signature), (char) => char.charCodeAt(0));
  if (!(await crypto.subtle.verify("HMAC", key, mac, bytes(`${header}.${claims}`)))) return undefined;
  const { sub, exp } = JSON.parse(decode(claims)) as { sub: string; exp: number };
  return exp * 1000 > Date.now() ? sub : undefined;
}

// Reads a page from the static files, so that Go can serve it to a platform's frame. worker/host/pages.go is the other side.

interface WithAssets extends Env {
  ASSETS: Fetcher;
}

/** Resolves to the page's content security policy on one line, and then its HTML. */
export async function readPage(env: Env, path: string): Promise<string> {
  // The binding looks only at the path.
  const response = await (env as WithAssets).ASSETS.fetch(new URL(path, "https://assets.invalid"));
  if (!response.ok) throw new Error(`the static files answered ${response.status} for ${path}`);
  return `${response.headers.get("Content-Security-Policy") ?? ""}\n${await response.text()}`;
}

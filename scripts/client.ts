/** Calls Stepwell's API, and throws the problem if it refuses. A string is sent as it is. */
export async function request<Reply>(url: string, token: string, method: string, body?: unknown): Promise<Reply> {
  const response = await fetch(url, {
    method,
    headers: { Authorization: `Bearer ${token}` },
    body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${url}: ${response.status} ${text}`);
  return JSON.parse(text) as Reply;
}

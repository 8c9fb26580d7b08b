import { Problem } from "../../../../client/client.ts";
import type { Session } from "../../shared/session/session.ts";

/** Reads one of a course's CSV files. It asks for each part by itself, since a large cohort's would outlast one request. */
export async function readSheet({ course, token }: Session, file: string, group: string): Promise<string> {
  let csv = "";
  let next: string | undefined =
    `/v1/courses/${encodeURIComponent(course)}/${file}?${new URLSearchParams({ parts: "true", group })}`;
  while (next) {
    const part: Part = await readPart(next, token).catch((error) => {
      throw error instanceof Problem ? error : new Problem(0);
    });
    csv += part.text;
    next = part.next;
  }
  return csv;
}

interface Part {
  text: string;
  next?: string;
}

async function readPart(path: string, token: string): Promise<Part> {
  const response = await fetch(path, { headers: { Authorization: `Bearer ${token}` } });
  if (response.status === 429) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * Number(response.headers.get("Retry-After") ?? 1)));
    return readPart(path, token);
  }
  // What is neither the file nor a problem, such as a network's sign-in page, fails to be read as JSON.
  if (!response.headers.get("Content-Type")?.startsWith("text/csv")) throw new Problem(response.status, await response.json());
  return { text: await response.text(), next: response.headers.get("Link")?.match(/<(.*)>/)?.[1] };
}

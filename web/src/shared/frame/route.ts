// The fragment of the address names the screen and its parameters: #/result/ID.
import { useEffect, useState } from "preact/hooks";

export function href(screen: string, ...params: string[]): string {
  return `#/${[screen, ...params].map(encodeURIComponent).join("/")}`;
}

export function goTo(screen: string, ...params: string[]): void {
  location.hash = href(screen, ...params);
}

/** Returns the screen's name, and then its parameters. */
export function useRoute(): string[] {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    const follow = () => setRoute(readRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

function readRoute(): string[] {
  try {
    // The console keeps its filters after a question mark.
    const path = location.hash.slice("#/".length).replace(/\?.*/, "");
    return path.split("/").map(decodeURIComponent);
  } catch {
    return [];
  }
}

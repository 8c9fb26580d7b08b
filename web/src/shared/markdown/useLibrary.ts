import { useQuery } from "@tanstack/preact-query";

/** Loads a large library the first time that a text needs it. Those under src/typesetting are no part of a page's own script. */
export function useLibrary<Library>(name: string, load: () => Promise<Library>, isNeeded = true) {
  return useQuery({
    queryKey: ["library", name],
    queryFn: load,
    enabled: isNeeded,
    gcTime: Number.POSITIVE_INFINITY,
  });
}

import { useQuery } from "@tanstack/preact-query";
import type { Evaluation, Snapshot } from "../../../client/schema.ts";
import { useApi } from "../shared/api/context.ts";

interface HandedIn extends Snapshot {
  content: string;
}

/** Reads all of a project's deliverables as they were handed in, since a note may be on any of them. */
export function useHandedIn(work: Evaluation, learner?: string) {
  const api = useApi();
  const snapshots = work.snapshots ?? [];
  const read = async (snapshot: Snapshot): Promise<HandedIn> => {
    const params = { learner, id: work.id, part: snapshot.deliverable };
    const { content } = await api.get("/learners/{learner}/evaluations/{id}/snapshots/{part}", params);
    return { ...snapshot, content: content ?? "" };
  };
  return useQuery({
    // A link's snapshot comes some time after the work does.
    queryKey: ["handed-in", learner, work.id, snapshots.map(({ digest }) => digest)],
    queryFn: () => Promise.all(snapshots.map(read)),
  });
}

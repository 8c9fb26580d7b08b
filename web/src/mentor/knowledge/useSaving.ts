import { t } from "i18next";
import { useState } from "preact/hooks";
import type { Knowledge, SimilarEntry } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { malformedField } from "../../shared/forms/problems.ts";
import { useSettled } from "../../shared/forms/useSettled.ts";
import { useRefreshKnowledge, useSimilar } from "./queries.ts";

/** The saving of an answer under a question, which other entries may answer already. */
export interface Saving {
  similar: SimilarEntry[];
  /** The id of the entry that is to be replaced, or "" for none. */
  replaced: string;
  setReplaced(id: string): void;
  save(answer: string): Promise<Knowledge>;
}

/** An entry that is being edited gives its own id. It is saved in its own place, and replaces no other. */
export function useSaving(typed: string, ownId = ""): Saving {
  const api = useApi();
  const refresh = useRefreshKnowledge();
  const question = typed.trim();
  const settled = useSettled(question);
  const query = useSimilar(settled);
  const [chosen, setReplaced] = useState<string>();
  const others = (entries: SimilarEntry[] = []) => entries.filter(({ id }) => id !== ownId);
  const similar = others(query.data);
  const twinId = similar.find(({ twin, id }) => twin && id)?.id;
  // Two entries for the very same question are never both kept, since support would give only the later.
  const replaced = twinId ?? (similar.find(({ id }) => id && id === chosen)?.id || "");

  const save = async (answer: string) => {
    // One who is quicker than the search is still shown an entry before it is replaced.
    const isUnseen = question !== "" && (question !== settled || !query.data);
    if (isUnseen && others((await api.get("/similar-knowledge", { question })).items).some(({ twin }) => twin)) {
      query.refetch();
      throw malformedField("question", t("knowledge.lookFirst"));
    }
    const id = ownId || replaced;
    const entry = { question, answer };
    const saved = await (id ? api.call("put", "/knowledge/{id}", { id }, entry) : api.call("post", "/knowledge", {}, entry));
    refresh();
    return saved;
  };
  return { similar, replaced: ownId ? "" : replaced, setReplaced, save };
}

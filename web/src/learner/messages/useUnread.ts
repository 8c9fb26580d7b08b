import { useEffect } from "preact/hooks";
import type { Message } from "../../../../client/schema.ts";
import { useDraft } from "../../shared/session/useDraft.ts";

/** Reports whether a message has come since this browser last showed them. A hint is read where it was asked for. */
export function useUnread(messages: Message[] | undefined, reading: boolean): boolean {
  const [lastReadId, setLastReadId] = useDraft("read", "");
  const newestId = messages?.findLast(({ kind }) => kind !== "hint")?.id;
  useEffect(() => {
    if (reading && newestId) setLastReadId(newestId);
  }, [reading, newestId]);
  return newestId !== undefined && newestId !== lastReadId;
}

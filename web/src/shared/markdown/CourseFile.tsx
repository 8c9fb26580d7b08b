import { useQuery } from "@tanstack/preact-query";
import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useApi } from "../api/context.ts";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { fetchFile } from "./files.ts";
import styles from "./text.module.css";

/** A question's picture comes again in its result, so a file is kept for a while after it leaves the screen. */
const KEEP_FILE_MS = 10 * 60_000;

function useFile(name: string, { enabled } = { enabled: true }) {
  const { session } = useApi();
  return useQuery({
    queryKey: ["file", name],
    queryFn: () => fetchFile(session, name),
    gcTime: KEEP_FILE_MS,
    enabled,
  });
}

/** One of the course's files in a text: a picture, a player for a sound or a video, or else a link. */
export function CourseFile({ name, alt }: { name: string; alt: string }): VNode {
  const { data: blob, isError, refetch } = useFile(name);
  const address = useMemo(() => blob && URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);

  if (!blob) {
    return (
      <span class={styles.absentFile}>
        {isError ? t("page.fileFailed", { name: alt || name }) : t("page.loading")}{" "}
        {isError && (
          <Button quiet onClick={refetch}>
            {t("page.retry")}
          </Button>
        )}
      </span>
    );
  }
  if (blob.type.startsWith("image/")) return <img class={styles.picture} src={address} alt={alt} />;
  // biome-ignore lint/a11y/useMediaCaption: a course has no file of captions, and a transcript may be the answer
  if (blob.type.startsWith("audio/")) return <audio class={styles.player} src={address} aria-label={alt || name} controls />;
  if (blob.type.startsWith("video/")) {
    // biome-ignore lint/a11y/useMediaCaption: a course has no file of captions
    return <video class={styles.player} src={address} aria-label={alt || name} controls playsInline />;
  }
  return <CourseFileLink name={name}>{alt || name}</CourseFileLink>;
}

/** A link that saves one of the course's files, which is fetched only then. */
export function CourseFileLink({ name, children }: { name: string; children: ComponentChildren }): VNode {
  const { isError, isFetching, refetch } = useFile(name, { enabled: false });
  const save = async () => {
    const { data: blob } = await refetch();
    if (blob) download(name, blob);
  };
  return (
    <>
      <button type="button" class={styles.fileLink} aria-disabled={isFetching} onClick={save}>
        {children}
      </button>
      {isError && <span role="alert"> {t("page.fileFailed", { name })}</span>}
    </>
  );
}

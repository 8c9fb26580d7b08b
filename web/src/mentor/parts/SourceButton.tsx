import { t } from "i18next";
import type { VNode } from "preact";
import { download } from "../../shared/ui/download.ts";
import { ActionButton } from "./ActionButton.tsx";
import { useClient } from "./useClient.ts";

/** Downloads a course's newest version, in the form in which it can be published again. */
export function SourceButton({ course, label }: { course: string; label?: string }): VNode {
  const client = useClient();
  const save = async () => {
    const source = await client.call("get", "/v1/courses/{course}/source", { course });
    // Indenting would take a large course past the size that can be published.
    download(`${course}.json`, JSON.stringify(source));
  };
  return (
    <ActionButton label={label} onClick={save}>
      {t("courses.download")}
    </ActionButton>
  );
}

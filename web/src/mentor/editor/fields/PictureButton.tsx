import { t } from "i18next";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useApi } from "../../../shared/api/context.ts";
import { ErrorText } from "../../../shared/forms/ErrorText.tsx";
import { describeProblem, malformedField } from "../../../shared/forms/problems.ts";
import { useSubmission } from "../../../shared/forms/useSubmission.ts";
import { Button } from "../../../shared/ui/Button.tsx";
import { useClient } from "../../parts/useClient.ts";
import { freshId } from "../content.ts";

const MEGABYTES_MAX = 2;

/** Stores a picture, a recording or a PDF among the course's files, and hands on the Markdown that shows it. */
export function PictureButton({ onUploaded }: { onUploaded(markdown: string): void }): VNode {
  const { course } = useApi().session;
  const client = useClient();
  const { run, busy, problem } = useSubmission();
  const input = useRef<HTMLInputElement>(null);
  // The author may type on during the upload, and only the newest callback knows of that.
  const handOn = useRef(onUploaded);
  handOn.current = onUploaded;

  const upload = async (file: File) => {
    if (file.size > MEGABYTES_MAX * 2 ** 20) throw malformedField("file", t("roster.tooLarge", { number: MEGABYTES_MAX }));
    const [, stem = "", extension = ""] = file.name.match(/^(.*?)(\.\w+)?$/s) ?? [];
    // Files belong to no version. Under a name that is in use, this one would reach learners before it is published.
    const name = freshId() + extension.toLowerCase();
    await client.putFile(course, name, file);
    handOn.current(`![${stem.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim()}](files/${name})`);
  };
  const choose = async ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) await run(() => upload(file));
    currentTarget.value = "";
  };

  return (
    <div>
      <input ref={input} type="file" hidden accept="image/*,audio/*,video/*,.pdf" onChange={choose} />
      <Button quiet busy={busy} onClick={() => input.current?.click()}>
        {t("editor.addPicture")}
      </Button>
      <ErrorText error={problem && (problem.errors[0]?.message ?? describeProblem(problem))} announce="alert" />
    </div>
  );
}

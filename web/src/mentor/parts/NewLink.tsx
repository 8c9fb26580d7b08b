import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../../../../client/schema.ts";
import { formatTime } from "../../shared/language/format.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";

/** A sign-in link that was just made for someone, ready to be copied. */
export function NewLink({ link, name }: { link: Link; name: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    field.current?.focus();
    setCopied(false);
  }, [link]);
  const copy = async () => {
    await navigator.clipboard.writeText(link.link);
    setCopied(true);
  };
  return (
    <Notice announce="status">
      <div class={layout.tightStack}>
        <p>{link.mailed ? t("link.mailed", { name }) : t("link.passOn", { name })}</p>
        <input
          ref={field}
          readOnly
          aria-label={t("signIn.link")}
          value={link.link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class={layout.row}>
          <Button onClick={copy}>{copied ? t("link.copied") : t("link.copy")}</Button>
          {t("link.until", { time: formatTime(link.expiresAt) })}
        </div>
      </div>
    </Notice>
  );
}

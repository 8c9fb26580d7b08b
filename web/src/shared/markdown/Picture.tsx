import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import styles from "./text.module.css";

/** A picture on another host. What does not load as one, such as a video's page, gives way to a link. */
export function Picture({ address, alt, link }: { address: string; alt: string; link: ComponentChild }): ComponentChild {
  const [failed, setFailed] = useState(false);
  return failed ? link : <img class={styles.picture} src={address} alt={alt} onError={() => setFailed(true)} />;
}

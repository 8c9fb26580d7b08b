const IDLE_AFTER_MS = 5 * 60_000;
const SIGNS_OF_USE = ["pointerdown", "keydown", "visibilitychange"];

/**
 * Reports whether someone is looking at the page, which means that its tab is visible and was touched lately.
 * It returns a function that stops the reports.
 */
export function watchAttention(report: (looking: boolean) => void): () => void {
  let idleTimer: number | undefined;
  const onUse = () => {
    clearTimeout(idleTimer);
    idleTimer = window.setTimeout(() => report(false), IDLE_AFTER_MS);
    report(!document.hidden);
  };
  onUse();
  for (const type of SIGNS_OF_USE) document.addEventListener(type, onUse);
  return () => {
    clearTimeout(idleTimer);
    for (const type of SIGNS_OF_USE) document.removeEventListener(type, onUse);
  };
}

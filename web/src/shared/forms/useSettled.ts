import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 250;

/** Follows a value once it has stopped changing, so that typing a word makes one request. */
export function useSettled<Value>(value: Value, pauseMs = PAUSE_MS): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), pauseMs);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

import { useEffect, useState } from "react";

/** Counts up by one every `everyMs`, unless the reader has asked for less motion. */
export function useRotation(everyMs: number, isPaused = false) {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (isPaused || matchMedia("(prefers-reduced-motion: reduce)").matches) return undefined;
    const timer = setInterval(() => setCount((last) => last + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs, isPaused]);
  return count;
}

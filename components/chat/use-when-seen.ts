import { useEffect, useEffectEvent } from "react";

/** Reports `seq` once the page is visible with that message on it, and again when it changes. */
export function useWhenSeen(seq: number | undefined, report: (seq: number) => void) {
  const reportSeen = useEffectEvent(report);

  useEffect(() => {
    if (!seq) return undefined;
    const check = () => {
      if (document.hidden) return;
      document.removeEventListener("visibilitychange", check);
      reportSeen(seq);
    };
    document.addEventListener("visibilitychange", check);
    check();
    return () => document.removeEventListener("visibilitychange", check);
  }, [seq]);
}

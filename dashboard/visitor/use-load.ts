import { useEffect, useEffectEvent, useState } from "react";

interface Loaded<Data> {
  key: string;
  data?: Data;
  error?: unknown;
}

/** Reads again when `key` changes, and every `refreshMs`. For pages that have no query cache. */
export function useLoad<Data>(key: string, load: () => Promise<Data>, refreshMs?: number) {
  const [loaded, setLoaded] = useState<Loaded<Data>>();
  const [round, setRound] = useState(0);
  const read = useEffectEvent(load);
  const reload = () => setRound((count) => count + 1);

  useEffect(() => {
    let isWanted = true;
    read().then(
      (data) => isWanted && setLoaded({ key, data }),
      (error: unknown) => isWanted && setLoaded({ key, error }),
    );
    const timer = refreshMs && setTimeout(() => setRound(round + 1), refreshMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, round, refreshMs]);

  const current = loaded?.key === key ? loaded : undefined;
  return { data: current?.data, error: current?.error, reload };
}

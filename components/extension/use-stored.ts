import { useEffect, useState } from "react";

interface StoredItem<Value> {
  getValue(): Promise<Value>;
  watch(onChange: (value: Value) => void): () => void;
}

/** Undefined until it has been read. */
export function useStored<Value>(item: StoredItem<Value>) {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    void item.getValue().then(setValue);
    return item.watch(setValue);
  }, [item]);
  return value;
}

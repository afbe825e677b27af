import clsx from "clsx";
import { Search } from "lucide-react";
import { type Ref, useEffect, useEffectEvent, useState } from "react";
import { controlClass } from "./field";

const PAUSE_MS = 250;

interface Props {
  label: string;
  value: string;
  /** Called once the typing pauses, so that the server is not asked at each key. */
  onChange: (value: string) => void;
  className?: string;
  ref?: Ref<HTMLInputElement>;
}

export function SearchField({ label, value, onChange, className, ref }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === value) setTyped(null);

  const report = useEffectEvent(onChange);
  useEffect(() => {
    if (typed === null) return undefined;
    const timer = setTimeout(() => report(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div className={clsx("relative min-w-0", className)}>
      <Search className="pointer-events-none absolute top-2.5 left-2.5 size-4 text-ink-muted" />
      <input
        ref={ref}
        type="search"
        maxLength={200}
        aria-label={label}
        placeholder={label}
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        // Enter hands the keyboard back to the list's own keys.
        onKeyDown={({ key, currentTarget, nativeEvent }) =>
          key === "Enter" && !nativeEvent.isComposing && currentTarget.blur()
        }
        className={`${controlClass} h-9 pl-8`}
      />
    </div>
  );
}

import clsx from "clsx";
import type { ReactNode } from "react";

interface PageProps {
  title: string;
  hint?: string;
  actions?: ReactNode;
  /** For a form or a feed. */
  isNarrow?: boolean;
  children: ReactNode;
}

/** The frame of an ordinary screen. */
export function Page({ title, hint, actions, isNarrow, children }: PageProps) {
  return (
    <div className="relative min-h-0 grow overflow-y-auto">
      <div
        className={clsx(
          "mx-auto flex flex-col gap-6 px-4 py-6 lg:p-8",
          isNarrow ? "max-w-2xl" : "max-w-6xl",
        )}
      >
        <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
          <div>
            <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
            {hint && <p className="mt-1 text-ink-muted">{hint}</p>}
          </div>
          {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
        </div>
        {children}
      </div>
    </div>
  );
}

export function Panel({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className={clsx("flex min-w-0 flex-col overflow-hidden rounded-card border", className)}>
      {children}
    </div>
  );
}

import type { ReactNode } from "react";
import { Logo } from "./logo";

/** The frame of a page that has one thing to ask. */
export function CenteredCard({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <main className="flex grow overflow-y-auto p-4">
      <div className="m-auto flex w-full max-w-sm flex-col items-center gap-6 pb-8">
        <Logo />
        <div className="flex w-full flex-col gap-4 rounded-card border bg-surface p-6">
          <div>
            <h1 className="text-lg font-semibold tracking-tight">{title}</h1>
            {hint && <p className="mt-1 wrap-anywhere text-ink-muted">{hint}</p>}
          </div>
          {children}
        </div>
      </div>
    </main>
  );
}

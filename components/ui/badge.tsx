import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  neutral: "bg-raised text-ink-muted",
  accent: "bg-accent-wash text-accent-ink",
  warning: "bg-warning-wash text-warning",
  danger: "bg-danger-wash text-danger",
};

export function Badge({
  tone = "neutral",
  icon: Icon,
  children,
}: {
  tone?: keyof typeof TONES;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 rounded-full px-2 text-xs font-medium whitespace-nowrap",
        TONES[tone],
      )}
    >
      {Icon && <Icon className="size-3" />}
      {children}
    </span>
  );
}

export function Count({ value, className }: { value: number | undefined; className?: string }) {
  if (!value) return null;
  return (
    <span
      className={clsx(
        "grid h-4 min-w-4 place-items-center rounded-full bg-accent px-1 text-[0.625rem] font-bold text-on-accent tabular-nums",
        className,
      )}
    >
      {value > 99 ? "99+" : value}
    </span>
  );
}

/** Bold text goes with it, so that unread never rests on colour alone. */
export function UnreadDot() {
  return (
    <span className="size-2 shrink-0 rounded-full bg-accent">
      <span className="sr-only">Unread</span>
    </span>
  );
}

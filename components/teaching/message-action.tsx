import clsx from "clsx";
import type { ComponentProps } from "react";

/** A quiet button under a bubble. */
export function MessageAction({ className, ...button }: ComponentProps<"button">) {
  return (
    <button
      type="button"
      className={clsx(
        "p-1 text-xs text-ink-muted underline-offset-2 hover:text-ink hover:underline",
        className,
      )}
      {...button}
    />
  );
}

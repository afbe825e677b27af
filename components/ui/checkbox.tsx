import type { ComponentProps } from "react";

export function Checkbox({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label className="inline-flex min-h-8 items-center gap-2 has-enabled:cursor-pointer">
      <input type="checkbox" {...input} className="size-4 shrink-0 accent-accent" />
      {label}
    </label>
  );
}

import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

export const floatingClass =
  "z-50 animate-appear rounded-card border border-line-strong bg-surface shadow-float";

interface MenuProps {
  trigger: ReactElement;
  align?: "start" | "end";
  children: ReactNode;
}

export function Menu({ trigger, align = "end", children }: MenuProps) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={6}
          collisionPadding={8}
          className={clsx(
            floatingClass,
            "max-h-(--radix-dropdown-menu-content-available-height) max-w-72 min-w-52 overflow-y-auto p-1",
          )}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuItem({
  icon: Icon,
  onSelect,
  children,
}: {
  icon?: LucideIcon;
  onSelect: () => unknown;
  children: ReactNode;
}) {
  return (
    <DropdownMenu.Item
      onSelect={() => void onSelect()}
      className="flex min-h-9 cursor-pointer items-center gap-2.5 rounded-control px-2.5 py-1 -outline-offset-2 data-highlighted:bg-hover"
    >
      {Icon && <Icon className="size-4 shrink-0 text-ink-muted" />}
      {children}
    </DropdownMenu.Item>
  );
}

export function MenuHeading({ title, detail }: { title: string; detail?: string }) {
  return (
    <DropdownMenu.Label className="mb-1 border-b px-2.5 pt-1.5 pb-2.5">
      <p className="truncate font-medium">{title}</p>
      {detail && <p className="truncate text-xs text-ink-muted">{detail}</p>}
    </DropdownMenu.Label>
  );
}

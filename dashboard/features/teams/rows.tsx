import type { ReactNode } from "react";
import { Avatar } from "@/components/ui/avatar";
import { Panel } from "@/dashboard/shell/page";

export function Rows({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="mr-auto min-w-0 font-semibold wrap-anywhere">{title}</h2>
        {actions}
      </div>
      <Panel>
        <ul className="divide-y">{children}</ul>
      </Panel>
    </section>
  );
}

/** A person or a team, with what can be done about them. */
export function Row({
  name,
  detail,
  children,
}: {
  name: string;
  detail: string;
  children: ReactNode;
}) {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3">
      <Avatar name={name} />
      <div className="min-w-0 grow basis-40">
        <p className="truncate font-medium">{name}</p>
        <p className="text-xs wrap-anywhere text-ink-muted">{detail}</p>
      </div>
      <div className="ml-auto flex items-center gap-2">{children}</div>
    </li>
  );
}

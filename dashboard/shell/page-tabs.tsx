import { NavLink } from "react-router";
import { Count } from "@/components/ui/badge";

export interface PageTab {
  label: string;
  path: string;
  count?: number;
}

/** Links between the screens that share one entry of the menu. The first child of a `Page`. */
export function PageTabs({ label, tabs }: { label: string; tabs: PageTab[] }) {
  return (
    <nav aria-label={label} className="-mt-2 flex flex-wrap gap-x-5 border-b">
      {tabs.map((tab) => (
        <NavLink
          key={tab.path}
          to={tab.path}
          className="-mb-px flex h-10 items-center gap-1.5 border-b-2 border-transparent font-medium whitespace-nowrap text-ink-muted hover:text-ink aria-[current=page]:border-ink aria-[current=page]:text-ink"
        >
          {tab.label}
          <Count value={tab.count} />
        </NavLink>
      ))}
    </nav>
  );
}

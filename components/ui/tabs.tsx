import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { Count } from "./badge";

export interface Tab<Value> {
  value: Value;
  label: string;
  count?: number;
  content: ReactNode;
}

interface Props<Value> {
  label: string;
  tabs: Tab<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Fills its parent's height; the open tab scrolls. */
export function Tabs<Value extends string>({ label, tabs, value, onChange }: Props<Value>) {
  return (
    <Radix.Root
      value={value}
      onValueChange={(next) => onChange(next as Value)}
      className="flex min-h-0 grow flex-col"
    >
      <Radix.List
        aria-label={label}
        className="flex shrink-0 overflow-x-auto px-1.5 shadow-[inset_0_-1px_var(--color-line)] [scrollbar-width:thin] min-[26rem]:gap-1 min-[26rem]:px-2.5"
      >
        {tabs.map((tab) => (
          <Radix.Trigger
            key={tab.value}
            value={tab.value}
            className="flex h-10 shrink-0 items-center gap-1.5 -outline-offset-2 border-b-2 border-transparent px-1.5 font-medium text-ink-muted hover:text-ink data-[state=active]:border-ink data-[state=active]:text-ink"
          >
            {tab.label}
            <Count value={tab.count} />
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content
          key={tab.value}
          value={tab.value}
          className="relative flex min-h-0 grow flex-col overflow-y-auto -outline-offset-2"
        >
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}

// Pictures of the product, drawn with its own parts for a made-up pottery. Each says that it is a sample.
import clsx from "clsx";
import {
  CalendarCheck,
  Check,
  CreditCard,
  FileText,
  Globe,
  Link2,
  type LucideIcon,
  Package,
  Sheet,
} from "lucide-react";
import type { ReactNode } from "react";
import { Bubble } from "@/components/chat/bubble";
import { Badge } from "@/components/ui/badge";

export function Sample({ title, children }: { title: string; children: ReactNode }) {
  return (
    <figure className="w-full max-w-md animate-appear overflow-hidden rounded-card border border-line-strong bg-surface shadow-float">
      <figcaption className="flex items-center justify-between border-b px-4 py-3 font-semibold">
        {title}
        <Badge>Sample</Badge>
      </figcaption>
      {children}
    </figure>
  );
}

export function Row({
  icon: Icon,
  title,
  detail,
  children,
}: {
  icon: LucideIcon;
  title: string;
  detail: string;
  children?: ReactNode;
}) {
  return (
    <div className="flex h-15 items-center gap-3 px-4">
      <span className="grid size-9 shrink-0 place-items-center rounded-control bg-raised text-ink-muted">
        <Icon className="size-4" />
      </span>
      <div className="min-w-0 grow *:truncate">
        <p className="font-medium">{title}</p>
        <p className="text-xs text-ink-muted">{detail}</p>
      </div>
      {children}
    </div>
  );
}

export function BrainSample() {
  const ready = <Badge tone="accent">Ready</Badge>;
  return (
    <Sample title="Brain">
      <div className="divide-y">
        <Row icon={Globe} title="Classes and prices" detail="Website · 12 pages">
          {ready}
        </Row>
        <Row icon={Link2} title="Harbour Pottery" detail="Linktree · 7 links">
          {ready}
        </Row>
        <Row icon={FileText} title="Studio handbook.pdf" detail="File · 18 pages">
          {ready}
        </Row>
        <Row icon={Sheet} title="Glazes in stock" detail="Google Sheet · 64 rows">
          {ready}
        </Row>
      </div>
    </Sample>
  );
}

export function DashboardSample() {
  const done = <Check className="size-4 shrink-0 text-accent-ink" />;
  return (
    <Sample title="Dashboard">
      <div className="divide-y">
        <Row icon={Package} title="Products" detail="Wheel taster, gift voucher and 3 more">
          {done}
        </Row>
        <Row icon={CalendarCheck} title="Calendar" detail="Tuesday to Saturday, 10:00 to 17:00">
          {done}
        </Row>
        <Row icon={CreditCard} title="Payments" detail="Stripe is connected">
          {done}
        </Row>
        <div className="flex h-15 items-center gap-4 px-4 font-medium">
          Credits 10/100
          <span className="h-1.5 grow rounded-full bg-raised">
            <span className="block h-full w-1/10 rounded-full bg-accent" />
          </span>
        </div>
      </div>
    </Sample>
  );
}

export function ChatSample() {
  return (
    <Sample title="Harbour Pottery">
      <div className="flex flex-col gap-2.5 p-4">
        <Bubble look="own">Can I try the wheel on Saturday?</Bubble>
        <Bubble look="other">A taster is $45, clay included. These times are free:</Bubble>
        <div className="flex gap-2">
          {["10:00", "11:30", "14:00"].map((time, index) => (
            <span
              key={time}
              className={clsx(
                "grow rounded-control border py-2 text-center font-medium",
                index === 1 ? "border-accent bg-accent-wash text-accent-ink" : "border-line-strong",
              )}
            >
              {time}
            </span>
          ))}
        </div>
        <div className="rounded-card border">
          <Row icon={CalendarCheck} title="Wheel taster" detail="Saturday at 11:30">
            <Badge tone="accent">Paid</Badge>
          </Row>
        </div>
      </div>
    </Sample>
  );
}

import clsx from "clsx";
import { ArrowRight, Check, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";

export const LARGE_BUTTON = "h-11! px-5! text-[0.9375rem]";

export function BigLink({
  href,
  isQuiet,
  children,
}: {
  href: string;
  isQuiet?: boolean;
  children: ReactNode;
}) {
  return (
    <a
      href={href}
      className={clsx(buttonClass({ variant: isQuiet ? "secondary" : "primary" }), LARGE_BUTTON)}
    >
      {children}
      {!isQuiet && <ArrowRight className="size-4" />}
    </a>
  );
}

interface HeadingProps {
  eyebrow: string;
  title: ReactNode;
  lead?: ReactNode;
}

const eyebrowClass = "text-sm font-medium text-accent-ink";

export function PageHeading({ eyebrow, title, lead }: HeadingProps) {
  return (
    <div className="max-w-2xl">
      <p className={eyebrowClass}>{eyebrow}</p>
      <h1 className="mt-3 text-4xl leading-[1.08] font-semibold tracking-[-0.035em] text-balance wrap-anywhere sm:text-5xl">
        {title}
      </h1>
      {lead && <p className="mt-5 text-lg leading-relaxed text-pretty text-ink-muted">{lead}</p>}
    </div>
  );
}

export function Section({
  eyebrow,
  title,
  lead,
  isSplit,
  children,
}: HeadingProps & { isSplit?: boolean; children: ReactNode }) {
  return (
    <section
      className={clsx(
        "column grid grid-cols-1 gap-10 py-14 sm:py-20",
        isSplit && "lg:grid-cols-[2fr_3fr] lg:gap-16",
      )}
    >
      <div className="max-w-2xl">
        <p className={eyebrowClass}>{eyebrow}</p>
        <h2 className="mt-3 text-3xl leading-[1.12] font-semibold tracking-[-0.03em] text-balance sm:text-4xl">
          {title}
        </h2>
        {lead && (
          <p className="mt-4 text-base leading-relaxed text-pretty text-ink-muted sm:text-lg">
            {lead}
          </p>
        )}
      </div>
      {children}
    </section>
  );
}

export interface Point {
  icon: LucideIcon;
  title: string;
  text: string;
}

export function PointText({ icon: Icon, title, text }: Point) {
  return (
    <div>
      <h3 className="flex items-center gap-2.5 text-base font-semibold tracking-tight">
        <Icon className="size-4.5 shrink-0 text-accent-ink" />
        {title}
      </h3>
      <p className="mt-2 text-[0.9375rem] leading-relaxed text-ink-muted">{text}</p>
    </div>
  );
}

export function Ticks({ lines }: { lines: string[] }) {
  return (
    <ul className="flex flex-col gap-2.5 text-[0.9375rem]">
      {lines.map((line) => (
        <li key={line} className="flex gap-2.5">
          <Check className="mt-0.75 size-4 shrink-0 text-accent-ink" />
          {line}
        </li>
      ))}
    </ul>
  );
}

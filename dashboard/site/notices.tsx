import type { ComponentProps, ReactNode } from "react";
import type { SiteDetails } from "@/shared/site/page-data";
import { BigLink, PageHeading } from "./parts";

/** A page with one thing to say, and the way on. */
export function Notice({
  children,
  ...heading
}: ComponentProps<typeof PageHeading> & { children: ReactNode }) {
  return (
    <div className="lit flex grow flex-col items-center justify-center gap-8 px-5 py-24 text-center">
      <PageHeading {...heading} />
      {children}
    </div>
  );
}

export function NotFound() {
  return (
    <Notice
      eyebrow="404"
      title="There's nothing at this address"
      lead="Check the link for a typing mistake, or ask whoever sent it."
    >
      <BigLink href="/">Go to the home page</BigLink>
    </Notice>
  );
}

export function Maintenance({
  message,
  site: { operator },
}: {
  message?: string;
  site: SiteDetails;
}) {
  return (
    <Notice
      eyebrow="Maintenance"
      title="We'll be back soon"
      lead={message ?? "We're doing some planned work. Please try again in a little while."}
    >
      {operator.email && (
        <BigLink isQuiet href={`mailto:${operator.email}`}>
          Write to us
        </BigLink>
      )}
    </Notice>
  );
}

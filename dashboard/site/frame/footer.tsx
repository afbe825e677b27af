import type { ReactNode } from "react";
import { Logo } from "@/components/ui/logo";
import type { SiteDetails } from "@/shared/site/page-data";

const itemClass = "py-1 text-start text-ink-muted transition-colors hover:text-ink";

/** A link with no address is left out, and so is a column with none. */
function Column({
  title,
  links,
  children,
}: {
  title: string;
  links: [label: string, href?: string][];
  children?: ReactNode;
}) {
  const shown = links.filter(([, href]) => href);
  if (shown.length === 0) return null;
  return (
    <nav aria-label={title} className="flex min-w-28 flex-col items-start gap-1">
      <p className="mb-1 font-semibold">{title}</p>
      {shown.map(([label, href]) => (
        <a key={href} href={href} className={itemClass}>
          {label}
        </a>
      ))}
      {children}
    </nav>
  );
}

export function Footer({
  site: { links, operator },
  onCookieChoices,
}: {
  site: SiteDetails;
  onCookieChoices: () => void;
}) {
  const socials = links.socials.map((href): [string, string] => [
    new URL(href).hostname.replace(/^www\./, ""),
    href,
  ]);
  return (
    <footer className="border-t">
      <div className="column flex flex-wrap gap-x-14 gap-y-10 py-12">
        <div className="me-auto flex flex-col gap-3 max-sm:w-full">
          <Logo />
          <p className="leading-relaxed text-ink-muted">
            Answers, bookings and sales in one chat.
            {operator.name && <span className="block">Run by {operator.name}</span>}
          </p>
        </div>
        <Column
          title="Company"
          links={[
            ["Sign In", "/admin"],
            ["About", "/about"],
            ["Pricing", "/pricing"],
            ["Docs", links.docs],
          ]}
        />
        <Column
          title="Legal"
          links={[
            ["Privacy Policy", "/privacy-policy"],
            ["Terms of Service", "/terms-condition"],
            ["GDPR", "/gdpr"],
          ]}
        >
          <button type="button" className={itemClass} onClick={onCookieChoices}>
            Cookie choices
          </button>
        </Column>
        <Column title="Get in touch" links={[["Talk to the founder", links.founder], ...socials]} />
      </div>
    </footer>
  );
}

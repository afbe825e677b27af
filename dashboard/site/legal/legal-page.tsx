import type { ReactNode } from "react";
import type { SiteDetails } from "@/shared/site/page-data";
import { PageHeading } from "../parts";

interface Props {
  title: string;
  lead: string;
  site: SiteDetails;
  children: ReactNode;
}

export function LegalPage({ title, lead, site: { operator }, children }: Props) {
  const { name = "the operator of this server", email, address } = operator;
  return (
    <article className="column max-w-3xl! py-14 sm:py-20">
      <PageHeading eyebrow="Legal" {...{ title, lead }} />
      <div className="long-text">
        <h2>Who we are</h2>
        <p>
          On this page, “we” means <strong>{name}</strong>
          {address && `, of ${address}`}.{" "}
          {email ? (
            <>
              Write to us at <a href={`mailto:${email}`}>{email}</a>.
            </>
          ) : (
            "If you have an account, you can reach us through Support in the dashboard."
          )}
        </p>
        {children}
      </div>
    </article>
  );
}

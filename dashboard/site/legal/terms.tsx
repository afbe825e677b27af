import type { SiteDetails } from "@/shared/site/page-data";
import { LegalPage } from "./legal-page";

export function Terms({ site }: { site: SiteDetails }) {
  return (
    <LegalPage
      site={site}
      title="Terms of Service"
      lead="The agreement between you and us when you use this service."
    >
      <h2>Your account</h2>
      <p>
        You must be old enough to make a contract. You are responsible for what your team and your
        API keys do, so keep your mailbox and your keys safe.
      </p>
      <h2>Your content</h2>
      <p>
        What you add stays yours. You let us store and process it in order to run your agents. Add
        only what you have the right to use, and make a draft only from pages that are your own. An
        agent may tell any visitor anything that it has been given.
      </p>
      <h2>What is not allowed</h2>
      <ul>
        <li>Breaking the law, or selling what you may not sell.</li>
        <li>Posing as another person or business, or sending unwanted mail or messages.</li>
        <li>Trying to reach other people's data, or to disrupt the service.</li>
      </ul>
      <p>We may suspend an account that does any of these.</p>
      <h2>Answers, bookings and sales</h2>
      <p>
        An agent can be wrong, so check what it says about anything that matters. A booking or sale
        is between you and your customer: delivery, refunds and taxes are yours to handle.
      </p>
      <p>
        If you connect a mailbox or a messaging service, its provider's terms and charges also apply
        to you.
      </p>
      <h2>Fees</h2>
      {site.isBillingOn ? (
        <p>
          Paid plans are billed monthly, in advance, at <a href="/pricing">the listed prices</a>,
          and renew until you cancel. If a renewal fails, nothing is deleted.
        </p>
      ) : (
        <p>We charge nothing for this service.</p>
      )}
      <h2>Our liability</h2>
      <p>
        The service is provided as it is, and may sometimes be unavailable. As far as the law
        allows, we are not liable for indirect losses, or for more than you paid us in the past
        twelve months. Nothing here limits your rights as a consumer.
      </p>
      <h2>Ending, and changes</h2>
      <p>
        You can export your data and delete your account at any time. If we change these terms, the
        new ones will appear on this page.
      </p>
    </LegalPage>
  );
}

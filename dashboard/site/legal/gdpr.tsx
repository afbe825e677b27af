import type { SiteDetails } from "@/shared/site/page-data";
import { LegalPage } from "./legal-page";

export function Gdpr({ site }: { site: SiteDetails }) {
  return (
    <LegalPage
      site={site}
      title="GDPR"
      lead="What the product does to help you honour people's rights. It is a description, not a certificate."
    >
      <h2>Who is responsible</h2>
      <p>
        A business that runs an agent is the controller of its visitors' data, and we process that
        data for it. We are the controller of the data about accounts.
      </p>
      <h2>Tools for a business</h2>
      <ul>
        <li>
          <strong>Access.</strong> Export everything held about one person, or about your whole
          team.
        </li>
        <li>
          <strong>Erasure.</strong> Erase a person's chats, files, lead, bookings and mail. Their
          orders stay in your books without personal details.
        </li>
        <li>
          <strong>Retention.</strong> Choose how long chats are kept.
        </li>
        <li>
          <strong>Consent.</strong> A visitor's agreement to marketing is recorded with their
          details, and pixels load only after a yes.
        </li>
        <li>
          <strong>Leaving.</strong> Deleting an agent removes its documents, files and search index.
          You can also delete your account.
        </li>
      </ul>
      <h2>If you are a visitor</h2>
      <p>
        You may ask to see, correct, move or erase your data, and may object to its use or withdraw
        your consent. Ask the business that you dealt with, or ask us and we will pass the request
        on. You may also complain to your data protection authority.
      </p>
      <p>
        <a href="/privacy-policy">The Privacy Policy</a> lists what is held and who receives it.
      </p>
    </LegalPage>
  );
}

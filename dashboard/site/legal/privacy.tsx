import { DRAFT_DAYS } from "@/shared/drafts/drafts";
import type { SiteDetails } from "@/shared/site/page-data";
import { LegalPage } from "./legal-page";

export function Privacy({ site }: { site: SiteDetails }) {
  return (
    <LegalPage
      site={site}
      title="Privacy Policy"
      lead="What this service holds about you, why, and how to have it removed."
    >
      <h2>What we hold</h2>
      <ul>
        <li>
          <strong>If you have an account:</strong> your email address and name, your teams, the
          browsers you have signed in from, and everything you add to your agents. We need these to
          provide the service.
        </li>
        <li>
          <strong>If you talk to a business's agent:</strong> your messages and the files you send,
          any details you leave, and your bookings and orders. If you write by mail or through a
          messaging app, we also hold the address, number or profile that you wrote from. We hold
          these for that business, which decides how they are used.
        </li>
        <li>
          <strong>If you make a draft:</strong> the text and picture from the links you gave.
          Questions put to a draft, or to the agent on our home page, are not stored.
        </li>
        <li>
          <strong>From everyone:</strong> a short-lived count of requests from your network address,
          to limit abuse.
        </li>
      </ul>
      <h2>Who else receives it</h2>
      <p>
        We use providers for hosting and mail. Others are involved only when a feature needs them:
      </p>
      <ul>
        <li>
          A language model's provider receives the chat and the passages needed to answer it, if the
          agent uses one.
        </li>
        <li>
          A calendar provider receives a booking's details, if the business has connected one.
        </li>
        <li>
          Stripe or Razorpay takes card payments. Card numbers never reach us. A stablecoin payment
          is public on its network.
        </li>
        <li>
          If you write by WhatsApp, Instagram, Telegram, text message or mail, the messages pass
          through Meta, Telegram, Twilio or the business's mail provider, under their own terms.
        </li>
        <li>
          An AI assistant that you use to ask or book receives the agent's replies. A business can
          also let its own assistant read its chats, bookings and leads.
        </li>
        {site.looksUpLocation && (
          <li>
            A location service sees your network address when you set up an agent, so that we can
            suggest a time zone and a currency. Visitors to an agent are never looked up.
          </li>
        )}
        <li>A business can send its own leads, bookings and orders on to its other tools.</li>
      </ul>
      <h2>Cookies and browser storage</h2>
      <p>
        Cookies sign you in and keep you signed in. Your browser also remembers your theme, your
        cookie choice, your latest draft and your open chats.{" "}
        {site.googleAnalyticsId
          ? "Google Analytics loads on this site only if you accept it."
          : "This site uses no analytics."}{" "}
        Change your mind under “Cookie choices” at the foot of the page. A business may use
        analytics at its own domain, and asks you first.
      </p>
      <h2>How long we keep it</h2>
      <p>
        An account's data stays until it is deleted. A business chooses how long its chats are kept.
        A draft that nobody claims is deleted after {DRAFT_DAYS} days. If you have told a business
        to stop writing to you, a coded form of your address is kept after erasure, so that this is
        still honoured. Deleted data may remain in backups until those are replaced.
      </p>
      <h2>Your rights</h2>
      <p>
        You can ask for a copy of your data, or for it to be corrected or erased.{" "}
        <a href="/gdpr">Our GDPR page</a> explains how.
      </p>
    </LegalPage>
  );
}

import { Bubble } from "@/components/chat/bubble";
import { frequentQuestions } from "@/shared/site/faq";
import type { SiteDetails } from "@/shared/site/page-data";
import { type Point, PointText, Section } from "../parts";
import { Questions } from "../questions";
import { Activity } from "./activity";
import { Closing } from "./closing";
import { Hero } from "./hero";
import { HowItWorks } from "./how-it-works";
import { InboxPicture } from "./inbox-picture";
import { Models } from "./models";
import { AUDIENCES, FEATURES, REASONS, SAFEGUARDS } from "./points";

const list = (points: Point[]) => points.map((point) => <PointText key={point.title} {...point} />);

export function Landing({ site }: { site: SiteDetails }) {
  return (
    <>
      <Hero areSignUpsOpen={site.areSignUpsOpen} />
      <Models />
      <HowItWorks />
      <Section
        eyebrow="Features"
        title="Every conversation, lead and order in one place"
        lead="Watch chats as they happen, take over with a reply, and hand back when you're done."
      >
        <InboxPicture />
        <div className="grid gap-x-10 gap-y-9 sm:grid-cols-2 lg:grid-cols-3">{list(FEATURES)}</div>
      </Section>
      <Section eyebrow="Who it's for" title="Made for people who are the whole team">
        <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
          {AUDIENCES.map((audience) => (
            <li
              key={audience.title}
              className="flex flex-col gap-6 rounded-bubble border bg-surface p-6"
            >
              <Bubble look="other">{audience.asked}</Bubble>
              <PointText {...audience} />
            </li>
          ))}
        </ul>
      </Section>
      <Section eyebrow="Why it works" title="A question answered today is a customer kept">
        <div className="grid grid-cols-1 items-center gap-10 lg:grid-cols-[3fr_2fr] lg:gap-16">
          <div className="grid gap-x-10 gap-y-9 sm:grid-cols-2">{list(REASONS)}</div>
          <Activity />
        </div>
      </Section>
      <div className="border-y bg-surface">
        <Section
          isSplit
          eyebrow="Security and privacy"
          title="Your customers' details stay in your hands"
          lead={
            <>
              The tools that privacy laws such as the GDPR call for are built in.{" "}
              <a href="/gdpr" className="text-ink underline underline-offset-2">
                See what they do
              </a>
              .
            </>
          }
        >
          <div className="grid gap-x-10 gap-y-9 sm:grid-cols-2">{list(SAFEGUARDS)}</div>
        </Section>
      </div>
      <Section
        isSplit
        eyebrow="FAQ"
        title="Questions, answered"
        lead="For anything else, ask the agent at the top of this page."
      >
        <Questions questions={frequentQuestions(site.isBillingOn)} />
      </Section>
      <Closing />
    </>
  );
}

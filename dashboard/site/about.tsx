import { Code, Eye, HandHelping, Quote } from "lucide-react";
import { Closing } from "./landing/closing";
import { PageHeading, type Point, PointText, Section } from "./parts";

const BELIEFS: Point[] = [
  {
    icon: Quote,
    title: "Your words come first",
    text: "An agent speaks for your business, so it answers from what you gave it. When it doesn't know, it says that.",
  },
  {
    icon: Eye,
    title: "No pretending",
    text: "Visitors are told that they are talking to an AI, and can see the moment that a person joins.",
  },
  {
    icon: HandHelping,
    title: "A person is always in reach",
    text: "The agent takes the routine questions so that you have time for the ones that need you.",
  },
  {
    icon: Code,
    title: "You can take it with you",
    text: "The software is open source under the MIT licence. Export your data whenever you like, or run a server of your own.",
  },
];

export function About() {
  return (
    <>
      <div className="lit">
        <div className="column py-14 sm:py-24">
          <PageHeading
            eyebrow="About"
            title="For businesses with nobody to spare for the front desk"
            lead="When you are the coach, the maker and the bookkeeper, questions arrive while your hands are full. By the time you reply, the person who asked has moved on. AI FrontDesk is there in between: it answers, books and takes payment, and fetches you when it matters."
          />
        </div>
      </div>
      <Section isSplit eyebrow="Principles" title="How we build it">
        <div className="grid gap-10 sm:grid-cols-2">
          {BELIEFS.map((point) => (
            <PointText key={point.title} {...point} />
          ))}
        </div>
      </Section>
      <Closing />
    </>
  );
}

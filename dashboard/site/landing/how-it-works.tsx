import clsx from "clsx";
import { useState } from "react";
import { Section } from "../parts";
import { BrainSample, ChatSample, DashboardSample } from "./samples";
import { useRotation } from "./use-rotation";

const ROTATE_MS = 8000;

const STEPS = [
  {
    title: "Train the brain",
    text: "Add your business details, social posts and documents. Paste a link, drop a file or save a page with the extension.",
    Picture: BrainSample,
  },
  {
    title: "Set up the dashboard",
    text: "List your products, set your hours and connect your payments. Use only the parts that you need.",
    Picture: DashboardSample,
  },
  {
    title: "Start selling",
    text: "Share one link, or put the chat on your site. Visitors ask, book and pay in the same conversation.",
    Picture: ChatSample,
  },
];

export function HowItWorks() {
  const [chosen, setChosen] = useState<number>();
  const turns = useRotation(ROTATE_MS, chosen !== undefined);
  const current = chosen ?? turns % STEPS.length;
  return (
    <Section eyebrow="How it works" title="Open for business in three steps">
      <div className="grid grid-cols-1 gap-6 lg:grid-cols-[2fr_3fr] lg:gap-10">
        <div className="flex flex-col justify-between gap-2">
          {STEPS.map(({ title, text }, index) => (
            <button
              key={title}
              type="button"
              aria-pressed={index === current}
              aria-label={`${title}. ${text}`}
              onClick={() => setChosen(index)}
              className={clsx(
                "flex grow items-center rounded-card border p-5 text-start transition-colors",
                index === current
                  ? "border-line-strong bg-surface"
                  : "border-transparent hover:bg-surface",
              )}
            >
              <span className="flex gap-4">
                <span
                  className={clsx(
                    "grid size-7 shrink-0 place-items-center rounded-full font-semibold",
                    index === current ? "bg-accent text-on-accent" : "bg-raised text-ink-muted",
                  )}
                >
                  {index + 1}
                </span>
                <span className="text-[0.9375rem] leading-relaxed text-ink-muted">
                  <span className="block text-lg font-semibold tracking-tight text-ink">
                    {title}
                  </span>
                  {text}
                </span>
              </span>
            </button>
          ))}
        </div>
        <div className="lit flex h-104 items-center justify-center rounded-bubble border p-4 lg:h-auto">
          {STEPS.map(({ title, Picture }, index) => index === current && <Picture key={title} />)}
        </div>
      </div>
    </Section>
  );
}

import logo from "@/dashboard/favicon.svg";
import { GUIDE_PROMPTS } from "@/shared/site/faq";
import { askGuide, call } from "../endpoints";
import { BigLink } from "../parts";
import { TrialChat } from "../trial-chat";

export function Hero({ areSignUpsOpen }: { areSignUpsOpen: boolean }) {
  return (
    <section className="lit">
      <div className="column grid grid-cols-1 items-center gap-12 pt-10 pb-16 sm:pt-20 lg:grid-cols-[1fr_27rem] lg:gap-16">
        <div>
          <p className="inline-block rounded-full border border-line-strong bg-surface px-3 py-1 text-xs font-medium text-ink-muted sm:text-[0.8125rem]">
            For Creators | Coaches | Solopreneurs | SMBs
          </p>
          <h1 className="mt-6 text-[2.5rem] leading-[1.02] font-semibold tracking-[-0.045em] sm:text-7xl">
            A front desk that{" "}
            <span className="whitespace-nowrap text-accent-ink">never closes</span>
          </h1>
          <p className="mt-6 max-w-lg text-lg leading-relaxed text-pretty text-ink-muted">
            Turn your pages into an AI agent that answers questions, captures leads, books meetings
            and takes payment. You step in only when you're needed.
          </p>
          <div className="mt-8 flex gap-3 max-sm:flex-col">
            <BigLink href="/admin">Launch Free AI FrontDesk</BigLink>
            <BigLink isQuiet href="/all-links">
              Try it with your link
            </BigLink>
          </div>
          <p className="mt-4 text-ink-muted">
            {areSignUpsOpen
              ? "No code and no card. See your own agent before you sign up."
              : "New accounts on this server are by invitation."}
          </p>
        </div>
        <TrialChat
          name="AI FrontDesk"
          logo={logo}
          status="A live AI agent. Try it."
          welcome="Hello! I answer from one page about this product, just as yours will from your pages. What would you like to know?"
          prompts={GUIDE_PROMPTS}
          apology="I couldn't find that on my page, and I'd rather not guess. Try asking another way."
          ask={(asked) => call(askGuide, asked)}
        />
      </div>
    </section>
  );
}

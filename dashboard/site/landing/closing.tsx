import { BigLink } from "../parts";

export function Closing() {
  return (
    <section className="column pt-6 pb-20">
      <div className="lit flex flex-col items-center gap-5 rounded-bubble border bg-surface px-5 py-16 text-center sm:py-20">
        <h2 className="text-3xl font-semibold tracking-[-0.035em] text-balance sm:text-5xl">
          Let the next question answer itself
        </h2>
        <p className="max-w-md text-lg text-pretty text-ink-muted">
          Start with a link you already have. You'll be chatting with your own front desk in a
          minute.
        </p>
        <div className="mt-3 flex gap-3 max-sm:flex-col">
          <BigLink href="/admin">Launch Free AI FrontDesk</BigLink>
          <BigLink isQuiet href="/linktree">
            Start from Linktree
          </BigLink>
        </div>
      </div>
    </section>
  );
}

import clsx from "clsx";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Evidence } from "@/shared/contracts/review";

export function Rows({ children }: { children: ReactNode }) {
  return <ul className="divide-y rounded-card border">{children}</ul>;
}

interface Props {
  /** What ticking it takes: "Skin fade". */
  label: string;
  tick: { checked: boolean; onChange: (event: { target: { checked: boolean } }) => void };
  evidence?: Evidence;
  /** What else the owner should know before accepting it. */
  note?: string | false;
  children: ReactNode;
}

/** A value to correct, beside the words that it came from. */
export function FoundRow({ label, tick, evidence, note, children }: Props) {
  // A correction in an unticked row would be thrown away.
  const tickEdited = () => !tick.checked && tick.onChange({ target: { checked: true } });
  return (
    <li
      aria-label={label}
      className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-2 p-3 xl:grid-cols-[auto_minmax(0,5fr)_minmax(0,3fr)] xl:gap-x-4"
    >
      <input
        type="checkbox"
        aria-label={`Accept ${label}`}
        {...tick}
        className="mt-0.5 size-4 accent-accent"
      />
      <div className={clsx("min-w-0", !tick.checked && "text-ink-muted")} onChange={tickEdited}>
        {children}
      </div>
      <div className="col-start-2 flex min-w-0 flex-col gap-1 text-[0.8125rem] wrap-anywhere xl:col-start-3">
        {evidence && <Source {...evidence} />}
        {evidence?.doubt && (
          <p className="flex gap-1.5 text-xs text-warning">
            <TriangleAlert className="mt-px size-3.5 shrink-0" />
            {evidence.doubt}
          </p>
        )}
        {note && <p className="line-clamp-4 text-xs text-ink-muted">{note}</p>}
      </div>
    </li>
  );
}

function Source({ quote, image, page: { title, url } }: Evidence) {
  return (
    <div className="border-s-2 border-line-strong ps-2.5">
      {image && (
        <img
          src={image}
          alt="These words as printed"
          className="mb-1 max-h-9 max-w-full rounded-sm"
        />
      )}
      <blockquote dir="auto" className="whitespace-pre-line">
        {quote}
      </blockquote>
      <p className="truncate py-1 text-xs text-ink-muted">
        {url ? (
          <a href={url} target="_blank" rel="noreferrer" className="underline hover:text-ink">
            {title || url}
          </a>
        ) : (
          title
        )}
      </p>
    </div>
  );
}

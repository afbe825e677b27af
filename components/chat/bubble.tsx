import clsx from "clsx";
import { FileText, Link2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Source } from "@/shared/contracts/brain";
import { t } from "@/shared/labels/labels";

/** They differ in fill and outline as well as colour, so they can be told apart in greyscale. */
const LOOKS = {
  own: "self-end bg-accent text-on-accent",
  other: "self-start bg-raised",
  /** The team's view of their agent. */
  onOurBehalf: "self-end border border-line-strong",
};
export type BubbleLook = keyof typeof LOOKS;

export function Bubble({
  look,
  isDimmed,
  children,
}: {
  look: BubbleLook;
  isDimmed?: boolean;
  children: ReactNode;
}) {
  return (
    <div
      className={clsx(
        "max-w-[min(88%,34rem)] rounded-bubble px-3.5 py-2 leading-relaxed wrap-anywhere",
        LOOKS[look],
        isDimmed && "opacity-80",
      )}
    >
      {children}
    </div>
  );
}

export function Sources({ sources }: { sources: Source[] }) {
  const distinct = [...new Map(sources.map((source) => [source.documentId, source])).values()];
  if (distinct.length === 0) return null;
  return (
    <ul
      aria-label={t("Sources")}
      className="mt-2 space-y-1 border-t border-line-strong pt-2 text-xs text-ink-muted"
    >
      {distinct.map(({ documentId, documentTitle, sourceUrl }) => (
        <li key={documentId} className="flex items-center gap-1.5">
          {sourceUrl ? (
            <Link2 className="size-3.5 shrink-0" />
          ) : (
            <FileText className="size-3.5 shrink-0" />
          )}
          {sourceUrl ? (
            <a
              href={sourceUrl}
              target="_blank"
              rel="noreferrer"
              className="line-clamp-1 underline underline-offset-2 hover:text-ink"
            >
              {documentTitle}
            </a>
          ) : (
            <span className="line-clamp-1">{documentTitle}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

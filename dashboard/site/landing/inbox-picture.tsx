import dark from "./inbox-dark.webp";
import light from "./inbox-light.webp";

const ALT =
  "The inbox: a list of chats, a thread that the owner has taken over, and the visitor's details";

/** A lazy image that is hidden is never fetched, so each reader loads one. */
export function InboxPicture() {
  const picture = { width: 1440, height: 860, loading: "lazy" } as const;
  return (
    <figure>
      <div className="overflow-hidden rounded-card border border-line-strong shadow-float *:w-full">
        <img {...picture} alt={ALT} src={dark} className="in-data-[theme=light]:hidden" />
        <img {...picture} alt={ALT} src={light} className="hidden in-data-[theme=light]:block" />
      </div>
      <figcaption className="mt-3 text-center text-xs text-ink-muted">
        The inbox, with sample conversations
      </figcaption>
    </figure>
  );
}

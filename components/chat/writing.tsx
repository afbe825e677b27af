export function Writing() {
  return (
    <div
      aria-hidden
      className="mt-3 flex animate-pulse gap-1 self-start rounded-bubble bg-raised p-3.5 *:size-1.5 *:rounded-full *:bg-ink-muted"
    >
      <span />
      <span />
      <span />
    </div>
  );
}

import clsx from "clsx";

const SIZES = {
  small: "size-6 text-xs",
  regular: "size-8 text-[0.8125rem]",
  large: "size-10 text-base",
  portrait: "size-20 rounded-full! text-3xl ring-4 ring-surface",
};

interface Props {
  name: string;
  image?: string | null;
  size?: keyof typeof SIZES;
  /** Agents wear the accent; people are neutral. */
  isAgent?: boolean;
}

export function Avatar({ name, image, size = "regular", isAgent }: Props) {
  const frame = clsx("shrink-0", SIZES[size], isAgent ? "rounded-control" : "rounded-full");
  if (image) return <img src={image} alt="" className={clsx(frame, "object-cover")} />;
  return (
    <span
      aria-hidden
      className={clsx(
        frame,
        "grid place-items-center font-semibold",
        isAgent
          ? "bg-accent-wash text-accent-ink"
          : "border border-line-strong bg-raised text-ink-muted",
      )}
    >
      {/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase()}
    </span>
  );
}

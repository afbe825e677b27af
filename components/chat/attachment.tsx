import { FileText } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import type { Attachment } from "@/shared/contracts/conversations/conversations";
import { messageOf } from "@/shared/contracts/errors";

/** A link lasts an hour, and a chat may stay open all day. */
const RENEW_MS = 45 * 60_000;

export type LinkToFile = (attachmentId: string) => Promise<string>;

function useLink(attachmentId: string, linkTo: LinkToFile) {
  const [link, setLink] = useState<{ href?: string; error?: unknown }>({});
  const renew = useEffectEvent(() => {
    linkTo(attachmentId).then(
      (href) => setLink({ href }),
      (error: unknown) => setLink({ error }),
    );
  });
  useEffect(() => {
    renew();
    const timer = setInterval(renew, RENEW_MS);
    return () => clearInterval(timer);
  }, []);
  return link;
}

export default function AttachedFile({ file, linkTo }: { file: Attachment; linkTo: LinkToFile }) {
  const { attachmentId, name, type, size } = file;
  const { href, error } = useLink(attachmentId, linkTo);
  const isPicture = /^image\/(?:jpeg|png|webp|gif)$/.test(type);
  const isSound = /^(?:audio|video)\//.test(type);
  const kilobytes = { style: "unit", unit: "kilobyte", maximumFractionDigits: 0 } as const;
  return (
    <div className="my-1.5 flex flex-col gap-1.5">
      {/* Its height is fixed, so that nothing moves when it arrives. */}
      {isPicture && (
        <img
          src={href}
          alt=""
          className="h-40 max-w-full self-start rounded-control object-contain"
        />
      )}
      {isSound && (
        // oxlint-disable-next-line jsx-a11y/media-has-caption -- a voice note has no transcript
        <audio controls preload="none" src={href} aria-label={name} className="max-w-full" />
      )}
      <a href={href} download className="flex items-center gap-1.5 text-[0.8125rem]">
        <FileText className="size-4 shrink-0" />
        <span className="truncate underline underline-offset-2">{name}</span>
        <span className="shrink-0">{Math.ceil(size / 1000).toLocaleString([], kilobytes)}</span>
      </a>
      {!!error && <p className="text-xs">{messageOf(error)}</p>}
    </div>
  );
}

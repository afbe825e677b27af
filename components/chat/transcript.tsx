import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { Fragment, type ReactNode, Suspense, useState, useSyncExternalStore } from "react";
import { lazyPart } from "@/components/ui/lazy-part";
import { clockTime } from "@/components/ui/time";
import type { Outbox, Outgoing } from "@/shared/client/outbox";
import { hasEarlier } from "@/shared/client/thread";
import type { Message } from "@/shared/contracts/conversations/conversations";
import { t } from "@/shared/labels/labels";
import type { LinkToFile } from "./attachment";
import { Bubble, type BubbleLook, Sources } from "./bubble";
import { EarlierMessages } from "./earlier-messages";
import { MarkdownText, TypedText } from "./rich-text";
import { Scroller } from "./scroller";

const AttachedFile = lazyPart(() => import("./attachment"));

const GROUP_GAP_MS = 5 * 60_000;

export interface Speaker {
  name: string;
  look: BubbleLook;
  icon?: LucideIcon;
}

interface Props {
  messages: Message[];
  /** Adds to `messages` some of those before this `seq`. */
  loadEarlier: (before: number) => Promise<unknown>;
  outbox: Outbox;
  /** The visitor and the team see the same messages from opposite sides. */
  speakerOf: (message: Message) => Speaker;
  linkToFile: LinkToFile;
  /** Cards and actions, under a message. */
  renderExtras?: (message: Message) => ReactNode;
  /** What falls between a message and the next. */
  renderBetween?: (message: Message) => ReactNode;
  /** Above the first message of all. */
  before?: ReactNode;
  after?: ReactNode;
}

const continues = (message: Message, previous: Message | undefined) =>
  previous?.sender === message.sender &&
  previous.senderName === message.senderName &&
  Date.parse(message.timestamp) - Date.parse(previous.timestamp) < GROUP_GAP_MS;

export function Transcript({
  messages,
  loadEarlier,
  outbox,
  speakerOf,
  linkToFile,
  renderExtras,
  renderBetween,
  before,
  after,
}: Props) {
  const outgoing = useSyncExternalStore(outbox.subscribe, outbox.get).filter(
    ({ messageId }) => !messages.some((stored) => stored.messageId === messageId),
  );

  const firstSeq = messages[0]?.seq ?? 1;
  // What is loaded on request stays above the log, or a screen reader would read it all out as news.
  const [logStart, setLogStart] = useState<number>();
  const earlierCount = messages.filter(({ seq }) => seq < (logStart ?? 0)).length;

  function showEarlier() {
    setLogStart(logStart ?? firstSeq);
    return loadEarlier(firstSeq);
  }

  const shown = messages.map((message, index) => (
    <Fragment key={message.seq}>
      {message.sender === "system" ? (
        <p className="mt-3 text-center text-xs text-ink-muted">{t(message.content)}</p>
      ) : (
        <Spoken
          message={message}
          speaker={speakerOf(message)}
          linkToFile={linkToFile}
          startsGroup={!continues(message, messages[index - 1])}
        >
          {renderExtras?.(message)}
        </Spoken>
      )}
      {renderBetween?.(message)}
    </Fragment>
  ));

  return (
    <Scroller jumpKey={outgoing.at(-1)?.messageId} topKey={firstSeq}>
      {hasEarlier(messages) ? <EarlierMessages load={showEarlier} /> : before}
      {shown.slice(0, earlierCount)}
      {/* Only stored messages are in the log, so a screen reader hears each one once. */}
      <div role="log" aria-label={t("Messages")} className="flex flex-col gap-1">
        {shown.slice(earlierCount)}
      </div>
      {outgoing.map((message) => (
        <Unsent key={message.messageId} message={message} outbox={outbox} />
      ))}
      {after}
    </Scroller>
  );
}

interface SpokenProps {
  message: Message;
  speaker: Speaker;
  linkToFile: LinkToFile;
  startsGroup: boolean;
  children: ReactNode;
}

function Spoken({
  message,
  speaker: { name, look, icon: Icon },
  linkToFile,
  startsGroup,
  children,
}: SpokenProps) {
  return (
    <>
      {startsGroup && (
        <p
          className={clsx(
            "mt-3 flex max-w-full items-center gap-1.5 px-1 text-xs text-ink-muted",
            look !== "other" && "self-end",
          )}
        >
          {Icon && <Icon className="size-3.5 shrink-0" />}
          <span className="truncate font-medium">{name}</span>
          <time dateTime={message.timestamp} className="shrink-0">
            {clockTime(message.timestamp)}
          </time>
        </p>
      )}
      <Bubble look={look}>
        {message.via?.subject && (
          <p dir="auto" className="font-semibold">
            {message.via.subject}
          </p>
        )}
        <Suspense>
          {message.attachments.map((file) => (
            <AttachedFile key={file.attachmentId} file={file} linkTo={linkToFile} />
          ))}
        </Suspense>
        {message.sender === "agent" ? (
          <MarkdownText markdown={message.content} />
        ) : (
          <TypedText text={message.content} />
        )}
        {message.via?.leftOut?.map((note, index) => (
          <p key={index} className="text-[0.8125rem] italic">
            {note}
          </p>
        ))}
        <Sources sources={message.sources} />
      </Bubble>
      {children}
    </>
  );
}

function Unsent({ message, outbox }: { message: Outgoing; outbox: Outbox }) {
  return (
    <>
      <Bubble look="own" isDimmed={!message.failure}>
        <TypedText text={message.content} />
      </Bubble>
      {message.failure && (
        <p role="alert" className="space-x-2 px-1 text-end text-xs text-danger">
          <span>
            {t("Not sent.")}{" "}
            {message.willRetry ? t("It will go when the connection is back.") : message.failure}
          </span>
          <button
            type="button"
            className="py-1 font-semibold underline"
            onClick={() => outbox.retry(message)}
          >
            {t("Retry")}
          </button>
          <button
            type="button"
            className="py-1 underline"
            onClick={() => outbox.discard(message.messageId)}
          >
            {t("Discard")}
          </button>
        </p>
      )}
    </>
  );
}

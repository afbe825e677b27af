// What a channel adds under a message: how a reply has fared, or what came with theirs.
import { useAction } from "@/components/session/queries";
import { toastFailure } from "@/components/ui/toasts";
import { channelThreadContract, resendContract } from "@/shared/contracts/channels";
import type { Message, Via } from "@/shared/contracts/conversations/conversations";
import { useChannelThread } from "../use-thread";

const STATES = {
  waiting: "Waiting to be sent",
  sent: "Sent",
  delivered: "Delivered",
  read: "Read",
};

function Received({ via: { folded, isUnproved } }: { via: Via }) {
  return (
    <>
      {folded && (
        <details className="max-w-[min(88%,34rem)] px-1 text-xs text-ink-muted">
          <summary className="cursor-pointer py-1">Show the rest</summary>
          <p dir="auto" className="border-s ps-3 whitespace-pre-wrap wrap-anywhere">
            {folded}
          </p>
        </details>
      )}
      {isUnproved && (
        <p className="px-1 text-xs text-ink-muted">
          The sender is not verified. Replies go only to their own address.
        </p>
      )}
    </>
  );
}

function Delivery({ message: { conversationId, seq } }: { message: Message }) {
  const thread = useChannelThread(conversationId);
  const resend = useAction(resendContract, {
    refreshes: [channelThreadContract],
    onError: toastFailure("Failed to send it again"),
  });
  const isNew = thread && seq > thread.preparedSeq;
  const { state = isNew ? "waiting" : undefined, cause } =
    thread?.deliveries.find((each) => each.seq === seq) ?? {};
  if (!state) return null;
  if (state !== "failed")
    return (
      <p className="px-1 text-end text-xs text-ink-muted">
        {cause ? `${STATES[state]}. ${cause}` : STATES[state]}
      </p>
    );
  return (
    <p className="ms-auto max-w-lg space-x-2 px-1 text-end text-xs text-danger">
      <span>Not delivered. {cause}</span>
      <button
        type="button"
        className="py-1 font-semibold underline"
        onClick={() => resend.mutate({ conversationId, seq })}
      >
        Send again
      </button>
    </p>
  );
}

export function MessageNotes({ message }: { message: Message }) {
  if (message.via) return <Received via={message.via} />;
  return message.sender !== "visitor" && <Delivery message={message} />;
}

// What a teammate should know before writing on a channel: the agent's draft, and any obstacle.
import { Bot } from "lucide-react";
import { useState } from "react";
import { useNow } from "@/components/scheduling/use-now";
import { useAction } from "@/components/session/queries";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/field";
import { Callout, Failure } from "@/components/ui/states";
import { clockTime } from "@/components/ui/time";
import { newUuid } from "@/shared/client/uuid";
import {
  type ChannelThread,
  channelThreadContract,
  discardDraftContract,
  sendDraftContract,
} from "@/shared/contracts/channels";
import {
  type Conversation,
  listMessagesContract,
} from "@/shared/contracts/conversations/conversations";
import { useChannelThread } from "../use-thread";

const refreshes = [channelThreadContract, listMessagesContract];

type Draft = NonNullable<ChannelThread["draft"]>;

function AgentsDraft({ conversationId, draft }: { conversationId: string; draft: Draft }) {
  const [content, setContent] = useState(draft.content);
  const [messageId] = useState(newUuid);
  const send = useAction(sendDraftContract, { refreshes });
  const discard = useAction(discardDraftContract, { refreshes });
  return (
    <div className="flex flex-col gap-2 rounded-card border border-dashed border-line-strong p-3">
      <TextAreaField
        label="The agent's draft"
        hint={draft.hasCards ? "Its times or links are added when it is sent." : undefined}
        rows={4}
        value={content}
        onChange={({ target }) => setContent(target.value)}
      />
      <Failure error={send.error ?? discard.error} />
      <div className="flex justify-end gap-2">
        <Button size="small" variant="ghost" onClick={() => discard.mutate({ conversationId })}>
          Discard
        </Button>
        <Button
          size="small"
          icon={Bot}
          isBusy={send.isPending}
          onClick={() => send.mutate({ conversationId, messageId, content })}
        >
          Send the draft
        </Button>
      </div>
    </div>
  );
}

export function BeforeReplying({
  conversation: { conversationId, channel },
}: {
  conversation: Conversation;
}) {
  const thread = useChannelThread(conversationId);
  const now = useNow();
  if (!thread) return null;
  const { draft, obstacle, replyByDate } = thread;
  const hasClosed = !!replyByDate && Date.parse(replyByDate) <= now;
  return (
    <div className="flex flex-col gap-2 pt-2 empty:hidden">
      {draft && <AgentsDraft key={draft.content} conversationId={conversationId} draft={draft} />}
      {obstacle || hasClosed ? (
        <Callout tone="warning">
          {obstacle ?? `${channel} takes no more replies until they write again.`}
        </Callout>
      ) : (
        replyByDate && (
          <p className="px-1 text-xs text-ink-muted">
            {channel} takes replies until {clockTime(replyByDate)}.
          </p>
        )
      )}
    </div>
  );
}

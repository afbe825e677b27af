import clsx from "clsx";
import { atom, useAtom } from "jotai";
import { Bot } from "lucide-react";
import { useRef, useState } from "react";
import { Composer } from "@/components/chat/composer";
import { type Speaker, Transcript } from "@/components/chat/transcript";
import { useWhenSeen } from "@/components/chat/use-when-seen";
import { useAction } from "@/components/session/queries";
import { TeachFromReply } from "@/components/teaching/teach-from-reply";
import { Button } from "@/components/ui/button";
import { ErrorState, Spinner } from "@/components/ui/states";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import { completeUpTo } from "@/shared/client/thread";
import {
  type Conversation,
  markReadContract,
  type Message,
} from "@/shared/contracts/conversations";
import { ThreadHeader } from "./thread-header";
import { useConversation, useMessages, useOutbox } from "./use-thread";
import { VisitorDetails } from "./visitor-details";

/** By conversation, so that looking at another chat loses nothing. */
const draftsAtom = atom<Record<string, string>>({});

function speakerOf({ sender, senderName }: Message, visitorName: string): Speaker {
  if (sender === "visitor") return { name: visitorName, look: "other" };
  if (sender === "agent") return { name: "AI agent", look: "onOurBehalf", icon: Bot };
  return { name: senderName ?? "Teammate", look: "own" };
}

export function Thread({ conversationId, onBack }: { conversationId: string; onBack: () => void }) {
  const conversation = useConversation(conversationId);
  const messages = useMessages(conversationId);

  if (conversation.data && messages.data)
    return <OpenThread conversation={conversation.data} messages={messages.data} onBack={onBack} />;
  const error = conversation.error ?? messages.error;
  if (!error) return <Spinner label="Loading the chat" />;
  return (
    <div className="flex grow flex-col">
      <ErrorState
        title="Error fetching chat logs"
        error={error}
        onRetry={() => Promise.all([conversation.refetch(), messages.refetch()])}
      />
      <Button variant="ghost" className="m-3" onClick={onBack}>
        Back to chats
      </Button>
    </div>
  );
}

function OpenThread({
  conversation,
  messages,
  onBack,
}: {
  conversation: Conversation;
  messages: Message[];
  onBack: () => void;
}) {
  const { conversationId, visitorName, heldBy } = conversation;
  const outbox = useOutbox(conversationId);
  const [drafts, setDrafts] = useAtom(draftsAtom);
  const [isShowingDetails, setIsShowingDetails] = useState(false);
  const composer = useRef<{ focus: () => void }>(null);

  const markRead = useAction(markReadContract);
  useWhenSeen(completeUpTo(messages), (seq) => markRead.mutate({ conversationId, seq }));
  useHotkeys({ r: () => composer.current?.focus() });

  return (
    <div className="flex min-w-0 grow">
      <section aria-label={`Chat with ${visitorName}`} className="flex min-w-0 grow flex-col">
        <ThreadHeader
          conversation={conversation}
          onBack={onBack}
          isShowingDetails={isShowingDetails}
          onToggleDetails={() => setIsShowingDetails(!isShowingDetails)}
        />
        <div
          className={clsx(
            "max-h-[45%] shrink-0 overflow-y-auto border-b @5xl:hidden",
            !isShowingDetails && "hidden",
          )}
        >
          {isShowingDetails && <VisitorDetails conversation={conversation} />}
        </div>
        <Transcript
          messages={messages}
          outbox={outbox}
          speakerOf={(message) => speakerOf(message, visitorName)}
          renderExtras={(reply) => (
            <TeachFromReply conversation={conversation} reply={reply} thread={messages} />
          )}
        />
        <div className="shrink-0 px-3 pb-3">
          <Composer
            ref={composer}
            label="Reply"
            placeholder={heldBy === "agent" ? "Reply to take over from the agent" : "Write a reply"}
            value={drafts[conversationId] ?? ""}
            onChange={(draft) => setDrafts((all) => ({ ...all, [conversationId]: draft }))}
            onSend={outbox.send}
          />
        </div>
      </section>
      <div className="hidden w-72 shrink-0 overflow-y-auto border-l @5xl:block">
        <VisitorDetails conversation={conversation} />
      </div>
    </div>
  );
}

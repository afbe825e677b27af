import clsx from "clsx";
import { Bot } from "lucide-react";
import { useState } from "react";
import { useAgentChoice } from "@/components/agents/use-agents";
import { type Speaker, Transcript } from "@/components/chat/transcript";
import { useWhenSeen } from "@/components/chat/use-when-seen";
import { Writing } from "@/components/chat/writing";
import { useAction } from "@/components/session/queries";
import { TeachFromReply } from "@/components/teaching/teach-from-reply";
import { Button } from "@/components/ui/button";
import { EmptyState, ErrorState, Failure, Spinner } from "@/components/ui/states";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import { completeUpTo } from "@/shared/client/thread";
import {
  type Conversation,
  markReadContract,
  type Message,
} from "@/shared/contracts/conversations/conversations";
import { useAssignment } from "./assignee";
import { MessageNotes } from "./channel/message-notes";
import { PrivateNote } from "./private-note";
import { ReplyBox } from "./reply-box";
import { SentCard } from "./sent-card";
import { ThreadHeader } from "./thread-header";
import {
  useConversation,
  useEarlierMessages,
  useFiles,
  useMessages,
  useNotes,
  useOutbox,
} from "./use-thread";
import { useTyping } from "./use-typing";
import { VisitorDetails } from "./visitor-details";

function speakerOf({ sender, senderName }: Message, visitorName: string): Speaker {
  if (sender === "visitor") return { name: visitorName, look: "other" };
  if (sender === "agent") return { name: "AI agent", look: "onOurBehalf", icon: Bot };
  return { name: senderName ?? "Teammate", look: "own" };
}

/** Opens another chat, or with no id goes back to the list. */
type Select = (conversationId?: string) => void;

export function Thread({ conversationId, onSelect }: { conversationId: string; onSelect: Select }) {
  const conversation = useConversation(conversationId);
  const messages = useMessages(conversationId);
  const { agents, active } = useAgentChoice();

  const owner = agents.find(({ agentId }) => agentId === conversation.data?.agentId);
  // A pasted address can name another agent's chat, where a reply would go out under its name.
  if (owner && owner !== active) {
    return (
      <EmptyState
        icon={Bot}
        title={`This chat is with ${owner.name}`}
        hint="Switch to that agent to read it."
      >
        <Button onClick={() => onSelect()}>Back to chats</Button>
      </EmptyState>
    );
  }
  if (conversation.data && messages.data)
    return (
      <OpenThread conversation={conversation.data} messages={messages.data} onSelect={onSelect} />
    );
  const error = conversation.error ?? messages.error;
  if (!error) return <Spinner label="Loading the chat" />;
  return (
    <div className="flex grow flex-col">
      <ErrorState
        title="Error fetching chat logs"
        error={error}
        onRetry={() => Promise.all([conversation.refetch(), messages.refetch()])}
      />
      <Button variant="ghost" className="m-3" onClick={() => onSelect()}>
        Back to chats
      </Button>
    </div>
  );
}

/** Says whose chat has opened, and spares tabbing through the list. Typing is never interrupted. */
function takeFocus(thread: HTMLElement | null) {
  if (!document.activeElement?.closest("input, [role=dialog], [role=menu], [role=tab]"))
    thread?.focus({ preventScroll: true });
}

function OpenThread({
  conversation,
  messages,
  onSelect,
}: {
  conversation: Conversation;
  messages: Message[];
  onSelect: Select;
}) {
  const { conversationId, visitorName } = conversation;
  const outbox = useOutbox(conversationId);
  const files = useFiles(conversationId);
  const loadEarlier = useEarlierMessages(conversationId);
  const notes = useNotes(conversationId);
  const { typing, isVisitorTyping } = useTyping(conversationId);
  const [isShowingDetails, setIsShowingDetails] = useState(false);

  const markRead = useAction(markReadContract);
  useWhenSeen(completeUpTo(messages), (seq) => markRead.mutate({ conversationId, seq }));
  const { assignToMe } = useAssignment(conversation);
  useHotkeys({ a: assignToMe });

  return (
    <div className="flex min-w-0 grow">
      <section
        ref={takeFocus}
        tabIndex={-1}
        aria-label={`Chat with ${visitorName}`}
        className="flex min-w-0 grow flex-col"
      >
        <ThreadHeader
          conversation={conversation}
          onBack={() => onSelect()}
          isShowingDetails={isShowingDetails}
          onToggleDetails={() => setIsShowingDetails(!isShowingDetails)}
        />
        <div
          className={clsx(
            "max-h-[45%] shrink-0 overflow-y-auto border-b @5xl:hidden",
            !isShowingDetails && "hidden",
          )}
        >
          {isShowingDetails && <VisitorDetails conversation={conversation} onOpenChat={onSelect} />}
        </div>
        <Transcript
          messages={messages}
          loadEarlier={loadEarlier}
          outbox={outbox}
          speakerOf={(message) => speakerOf(message, visitorName)}
          linkToFile={files.linkTo}
          renderExtras={(reply) => (
            <>
              {conversation.channel && <MessageNotes message={reply} />}
              {reply.sender === "member" && reply.cards[0] ? (
                <SentCard card={reply.cards[0]} />
              ) : (
                !reply.cards.some(({ kind }) => kind === "choices") && (
                  <TeachFromReply conversation={conversation} reply={reply} thread={messages} />
                )
              )}
            </>
          )}
          renderBetween={({ seq }) =>
            notes.data
              ?.filter(({ afterSeq }) => afterSeq === seq)
              .map((note) => (
                <PrivateNote key={note.noteId} conversationId={conversationId} note={note} />
              ))
          }
          after={
            <>
              <Failure title="Failed to fetch the notes" error={notes.error} />
              {isVisitorTyping && <Writing />}
            </>
          }
        />
        <output className="sr-only">{isVisitorTyping && `${visitorName} is typing`}</output>
        <ReplyBox
          conversation={conversation}
          onReply={outbox.send}
          onReplyWithFile={files.send}
          onTyped={(draft) => typing.typed(draft)}
        />
      </section>
      <div className="hidden w-72 shrink-0 overflow-y-auto border-l @5xl:block">
        <VisitorDetails conversation={conversation} onOpenChat={onSelect} />
      </div>
    </div>
  );
}

import { Bot, UserRound } from "lucide-react";
import { type ReactNode, type RefObject, useSyncExternalStore } from "react";
import { Bubble } from "@/components/chat/bubble";
import { Composer } from "@/components/chat/composer";
import { RateReply } from "@/components/chat/rate-reply";
import { MarkdownText } from "@/components/chat/rich-text";
import { type Speaker, Transcript } from "@/components/chat/transcript";
import { useDraft } from "@/components/chat/use-draft";
import { useWhenSeen } from "@/components/chat/use-when-seen";
import { Welcome } from "@/components/chat/welcome";
import { Writing } from "@/components/chat/writing";
import { isUsingKeys } from "@/components/ui/keep-focus";
import { Failure } from "@/components/ui/states";
import { isHeldByPerson } from "@/shared/client/thread";
import type { Agent } from "@/shared/contracts/agents/agents";
import type { Message } from "@/shared/contracts/conversations/conversations";
import { t } from "@/shared/labels/labels";
import { Cards } from "./cards/cards";
import type { Chat } from "./chat";

function speakerOf({ sender }: Message, agent: Agent): Speaker {
  if (sender === "agent") return { name: t("AI agent"), look: "other", icon: Bot };
  if (sender === "member")
    return { name: t("{name} team", { name: agent.name }), look: "other", icon: UserRound };
  return { name: t("You"), look: "own" };
}

interface Props {
  agent: Agent;
  chat: Chat;
  composer: RefObject<{ focus: () => void } | null>;
  /** A reply has not been seen while the bubble is closed. */
  isInView: boolean;
  /** Goes above the welcome, before the chat has begun. It is read from its top, unlike a thread. */
  opening?: ReactNode;
}

export function Conversation({ agent, chat, composer, isInView, opening }: Props) {
  const state = useSyncExternalStore(chat.subscribe, chat.get);
  const { messages, drafts, error, isRecalling } = state;
  const unsent = useSyncExternalStore(chat.outbox.subscribe, chat.outbox.get);
  const isTeamTyping = useSyncExternalStore(chat.typing.subscribe, chat.typing.get);
  const [draft, setDraft] = useDraft(chat.draft);
  const lastReply = messages.findLast(({ sender }) => sender === "member");
  useWhenSeen(isInView ? lastReply?.seq : undefined, chat.reportSeen);

  const hasBegun = messages.length + unsent.length > 0;
  const last = messages.at(-1);
  const isAgentWriting =
    last?.sender === "visitor" && !!last.content && !last.via?.isForTeam && !isHeldByPerson(state);
  function ask(prompt: string) {
    chat.outbox.send(prompt);
    if (isUsingKeys()) composer.current?.focus();
  }
  const welcome = <Welcome agent={agent} onAsk={hasBegun ? undefined : ask} />;
  return (
    <div className="flex min-h-0 grow flex-col text-[0.9375rem]">
      {opening ? (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        <div tabIndex={0} className="min-h-0 grow overflow-y-auto -outline-offset-2">
          {opening}
          <div className="flex flex-col gap-1 px-4 pb-4">{welcome}</div>
        </div>
      ) : (
        <Transcript
          // A screen reader reads out what is added to a log, but not what a new one starts with.
          key={isRecalling ? "recalling" : "live"}
          messages={messages}
          loadEarlier={chat.loadEarlier}
          outbox={chat.outbox}
          speakerOf={(message) => speakerOf(message, agent)}
          linkToFile={chat.linkToFile}
          renderExtras={(message) => (
            <>
              <Cards agent={agent} chat={chat} message={message} thread={messages} />
              {message.sender === "agent" && message.cards.length === 0 && (
                <RateReply
                  stored={message.rating}
                  onRate={(rating) => chat.rate(message.seq, rating)}
                />
              )}
            </>
          )}
          before={welcome}
          after={
            <>
              {Object.entries(drafts).map(
                ([seq, content]) =>
                  content &&
                  !isOver(Number(seq), messages) && <Draft key={seq} content={content} />,
              )}
              {(isAgentWriting || isTeamTyping) && <Writing />}
            </>
          }
        />
      )}
      <div className="flex shrink-0 flex-col gap-2 px-3 pb-3">
        <Failure error={error} />
        <Composer
          ref={composer}
          label={t("Message")}
          placeholder={t("Ask a question")}
          value={draft}
          onChange={(text) => {
            setDraft(text);
            chat.typing.typed(text);
          }}
          onSend={chat.outbox.send}
          onSendFile={chat.sendFile}
        />
      </div>
    </div>
  );
}

/** A draft ends with its stored reply, or when a person steps in. */
const isOver = (answersSeq: number, messages: Message[]) =>
  messages.some(
    (message) =>
      message.answersSeq === answersSeq ||
      (message.seq > answersSeq &&
        (message.notice === "taken_over" || message.notice === "resolved")),
  );

/** Hidden from screen readers, which hear the reply once, when it is stored. */
function Draft({ content }: { content: string }) {
  return (
    <div aria-hidden inert className="mt-3 flex flex-col">
      <Bubble look="other">
        <MarkdownText markdown={content} />
      </Bubble>
    </div>
  );
}

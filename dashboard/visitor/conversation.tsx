import { Bot, UserRound } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { Bubble } from "@/components/chat/bubble";
import { Composer } from "@/components/chat/composer";
import { TypedText } from "@/components/chat/rich-text";
import { type Speaker, Transcript } from "@/components/chat/transcript";
import { useWhenSeen } from "@/components/chat/use-when-seen";
import { Failure } from "@/components/ui/states";
import { isHeldByPerson } from "@/shared/client/thread";
import type { Agent } from "@/shared/contracts/agents";
import type { Message } from "@/shared/contracts/conversations";
import { Cards } from "./cards/cards";
import type { Chat } from "./chat";

function speakerOf({ sender }: Message, agent: Agent): Speaker {
  if (sender === "agent") return { name: "AI agent", look: "other", icon: Bot };
  if (sender === "member") return { name: `${agent.name} team`, look: "other", icon: UserRound };
  return { name: "You", look: "own" };
}

export function Conversation({ agent, chat }: { agent: Agent; chat: Chat }) {
  const { messages, error } = useSyncExternalStore(chat.subscribe, chat.get);
  const [draft, setDraft] = useState("");
  useWhenSeen(messages.findLast(({ sender }) => sender === "member")?.seq, chat.reportSeen);

  const isAgentWriting = messages.at(-1)?.sender === "visitor" && !isHeldByPerson(messages);
  return (
    <div className="flex min-h-0 grow flex-col text-[0.9375rem]">
      <Transcript
        messages={messages}
        outbox={chat.outbox}
        speakerOf={(message) => speakerOf(message, agent)}
        renderExtras={(message) => (
          <Cards agent={agent} chat={chat} message={message} thread={messages} />
        )}
        before={
          <Bubble look="other">
            <TypedText
              text={
                agent.welcomeMessage ||
                `Hi! I'm the AI agent for ${agent.name}. What would you like to know?`
              }
            />
          </Bubble>
        }
        after={isAgentWriting && <Writing />}
      />
      <div className="flex shrink-0 flex-col gap-2 px-3 pb-3">
        <Failure error={error} />
        <Composer
          label="Message"
          placeholder="Ask a question"
          value={draft}
          onChange={setDraft}
          onSend={chat.outbox.send}
        />
      </div>
    </div>
  );
}

function Writing() {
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

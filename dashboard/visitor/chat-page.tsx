import { useSyncExternalStore } from "react";
import { ConnectionBanner } from "@/components/chat/connection-banner";
import { Avatar } from "@/components/ui/avatar";
import { isHeldByPerson } from "@/shared/client/thread";
import type { Agent } from "@/shared/contracts/agents";
import type { Chat } from "./chat";
import { Conversation } from "./conversation";

export function ChatPage({ agent, chat }: { agent: Agent; chat: Chat }) {
  const { messages, live } = useSyncExternalStore(chat.subscribe, chat.get);
  return (
    <main className="mx-auto flex h-dvh max-w-2xl flex-col sm:py-6">
      <div className="flex min-h-0 grow flex-col overflow-hidden bg-surface sm:rounded-card sm:border">
        <header className="flex shrink-0 items-center gap-3 border-b px-4 py-3">
          <Avatar isAgent size="large" name={agent.name} image={agent.logo} />
          <div className="min-w-0">
            <h1 className="truncate text-base font-semibold">{agent.name}</h1>
            <p className="truncate text-xs text-ink-muted">
              {isHeldByPerson(messages)
                ? "You're chatting with a person"
                : "AI agent · the team can join at any time"}
            </p>
          </div>
        </header>
        <ConnectionBanner state={live} onRetry={chat.reconnect} />
        <Conversation agent={agent} chat={chat} />
      </div>
    </main>
  );
}

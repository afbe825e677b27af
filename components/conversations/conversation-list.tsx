import clsx from "clsx";
import { CheckCheck, CircleCheck, Hand, MessagesSquare, SearchX, UserRound } from "lucide-react";
import { type Ref, useCallback, useEffect, useRef } from "react";
import { ShareLinkButton } from "@/components/agents/share-link-button";
import { useAgentChoice } from "@/components/agents/use-agents";
import { Avatar } from "@/components/ui/avatar";
import { Badge, UnreadDot } from "@/components/ui/badge";
import { PagedList } from "@/components/ui/paged-list";
import { rowButtonClass } from "@/components/ui/row";
import { EmptyState } from "@/components/ui/states";
import { Age } from "@/components/ui/time";
import type {
  Conversation,
  ConversationFilter,
} from "@/shared/contracts/conversations/conversations";
import { useConversations, useTeammates } from "./use-conversations";

const EMPTY = {
  unread: <EmptyState icon={CheckCheck} title="All read" hint="You have read every open chat." />,
  mine: (
    <EmptyState
      icon={UserRound}
      title="Nothing assigned to you"
      hint="A chat becomes yours when you are the first to reply, or a teammate gives it to you."
    />
  ),
  open: (
    <EmptyState
      icon={MessagesSquare}
      title="No open chats"
      hint="Chats appear here the moment a visitor writes."
    >
      <ShareLinkButton />
    </EmptyState>
  ),
  needsPerson: (
    <EmptyState
      icon={Hand}
      title="Nobody is waiting"
      hint="Chats come here when your agent can't answer, or is asked for a person."
    />
  ),
  resolved: (
    <EmptyState
      icon={CircleCheck}
      title="Nothing resolved yet"
      hint="Resolve a chat when it needs nothing more."
    />
  ),
};

const NO_MATCH = (
  <EmptyState
    icon={SearchX}
    title="No chats match"
    hint="Search looks in what people wrote, their details and your notes."
  />
);

interface Props {
  filter: ConversationFilter;
  search?: string;
  isTeamWide?: boolean;
  selectedId?: string;
  onSelect: (conversationId: string) => void;
}

export function ConversationList({ filter, search, isTeamWide, selectedId, onSelect }: Props) {
  const { agents } = useAgentChoice();
  const teammates = useTeammates();
  // Alone in a team, every chat is one's own.
  const nameOf = (id: string | null) =>
    teammates.length > 1 ? teammates.find(({ accountId }) => accountId === id)?.name : undefined;

  // Closing a chat goes back to its row.
  const lastOpened = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!selectedId && document.activeElement === document.body) lastOpened.current?.focus();
  }, [selectedId]);
  const keepInView = useCallback((row: HTMLElement | null) => {
    if (row) lastOpened.current = row;
    row?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <PagedList
      query={useConversations(filter, search, isTeamWide)}
      loadingLabel="Loading chats"
      failureTitle="Error fetching chat logs"
      empty={search?.trim() ? NO_MATCH : EMPTY[filter]}
    >
      {(conversations) => (
        <ul aria-label="Chats" className="divide-y border-b">
          {conversations.map((conversation) => (
            <li key={conversation.conversationId}>
              <Row
                selectedRef={keepInView}
                conversation={conversation}
                assignee={nameOf(conversation.assigneeId)}
                agentName={
                  isTeamWide
                    ? agents.find(({ agentId }) => agentId === conversation.agentId)?.name
                    : undefined
                }
                isSelected={conversation.conversationId === selectedId}
                onSelect={() => onSelect(conversation.conversationId)}
              />
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}

function Row({
  selectedRef,
  conversation,
  assignee,
  agentName,
  isSelected,
  onSelect,
}: {
  selectedRef: Ref<HTMLButtonElement>;
  conversation: Conversation;
  assignee?: string;
  agentName?: string;
  isSelected: boolean;
  onSelect: () => void;
}) {
  const { visitorName, channel, unread, needsPerson, heldBy, preview, previewSender } =
    conversation;
  return (
    <button
      ref={isSelected ? selectedRef : undefined}
      type="button"
      aria-current={isSelected}
      onClick={onSelect}
      className={rowButtonClass}
    >
      <Avatar name={visitorName} />
      <span className="min-w-0 grow">
        <span className="flex items-center gap-2">
          <span className={clsx("truncate", unread ? "font-bold" : "font-medium")}>
            {visitorName}
          </span>
          {needsPerson && <Badge tone="warning">Needs a person</Badge>}
          {heldBy === "person" && (
            <UserRound aria-label="Held by a person" className="size-3.5 shrink-0 text-ink-muted" />
          )}
          <span className="grow" />
          <Age instant={conversation.lastMessageDate} />
        </span>
        <span className="mt-0.5 flex items-center gap-2">
          <span className={clsx("grow truncate text-[0.8125rem]", !unread && "text-ink-muted")}>
            {previewSender === "member" && "Team: "}
            {preview}
          </span>
          {channel && <Badge>{channel}</Badge>}
          {agentName && (
            <span className="max-w-28 shrink-0 truncate rounded-control bg-raised px-1.5 text-xs text-ink-muted">
              <span className="sr-only">With </span>
              {agentName}
            </span>
          )}
          {assignee && (
            <span className="max-w-20 shrink-0 truncate text-xs text-ink-muted">
              <span className="sr-only">Assigned to </span>
              {assignee}
            </span>
          )}
          {unread && <UnreadDot />}
        </span>
      </span>
    </button>
  );
}

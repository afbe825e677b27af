import { ArrowLeft, Bot, Check, PanelRight } from "lucide-react";
import { useAction } from "@/components/session/queries";
import { Button, IconButton } from "@/components/ui/button";
import { toastFailure } from "@/components/ui/toasts";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import {
  type Conversation,
  getConversationContract,
  handBackContract,
  listConversationsContract,
  listMessagesContract,
  resolveContract,
} from "@/shared/contracts/conversations/conversations";
import { useChannelThread } from "./use-thread";

const refreshes = [getConversationContract, listMessagesContract, listConversationsContract];

function stateOf({ status, heldBy, needsPerson }: Conversation, isDrafted?: boolean) {
  if (status === "resolved") return "Resolved";
  if (isDrafted) return "The agent drafts, and you send";
  if (heldBy === "person") return "The agent is paused";
  return needsPerson ? "Waiting for a person" : "The agent is answering";
}

interface Props {
  conversation: Conversation;
  onBack: () => void;
  isShowingDetails: boolean;
  onToggleDetails: () => void;
}

export function ThreadHeader({ conversation, onBack, isShowingDetails, onToggleDetails }: Props) {
  const { conversationId, visitorName, channel, heldBy, status } = conversation;
  const isDrafted = useChannelThread(conversationId, !!channel)?.isDrafted;
  const handBack = useAction(handBackContract, {
    refreshes,
    onError: toastFailure("Failed to hand the chat back"),
  });
  const resolve = useAction(resolveContract, {
    refreshes,
    onError: toastFailure("Failed to resolve the chat"),
  });
  const onHandBack =
    heldBy === "person" && !isDrafted && (() => handBack.mutate({ conversationId }));
  const onResolve = status === "open" && (() => resolve.mutate({ conversationId }));
  useHotkeys({ h: onHandBack, e: onResolve, Escape: onBack });

  return (
    <div className="flex h-14 shrink-0 items-center gap-1.5 border-b px-2 @3xl:px-4">
      <IconButton icon={ArrowLeft} label="Back to chats" className="@3xl:hidden" onClick={onBack} />
      <div className="min-w-0 grow">
        <h2 className="truncate font-semibold">{visitorName}</h2>
        <p className="text-xs leading-tight text-ink-muted">
          {channel && `${channel} · `}
          {stateOf(conversation, isDrafted)}
        </p>
      </div>
      {onHandBack && (
        <Button
          size="small"
          icon={Bot}
          title="Hand back (H)"
          className="@max-md:[&>svg]:hidden"
          isBusy={handBack.isPending}
          onClick={onHandBack}
        >
          Hand back
        </Button>
      )}
      {onResolve && (
        <Button
          size="small"
          icon={Check}
          title="Resolve (E)"
          isBusy={resolve.isPending}
          onClick={onResolve}
        >
          <span className={onHandBack ? "@max-md:sr-only" : undefined}>Resolve</span>
        </Button>
      )}
      <IconButton
        icon={PanelRight}
        label="Visitor details"
        aria-expanded={isShowingDetails}
        className="@5xl:hidden"
        onClick={onToggleDetails}
      />
    </div>
  );
}

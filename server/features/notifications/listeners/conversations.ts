import { messagesUpTo } from "@/server/features/conversations/agent-turn";
import {
  contactLeft,
  conversationStarted,
  leadQualified,
  type MessageKey,
  personNeeded,
  type Reason,
  visitorWroteToPerson,
} from "@/server/features/conversations/events";
import { lockConversation } from "@/server/features/conversations/find-conversation";
import { previewOf, visitorName } from "@/server/features/conversations/present";
import { readSeqs } from "@/server/features/conversations/read-marks";
import type { MessageRow } from "@/server/features/conversations/tables";
import { together } from "@/server/platform/database/database";
import { listenTo } from "@/server/platform/jobs/job";
import type { DomainEvent } from "@/server/platform/platform";
import type { NotificationType } from "@/shared/contracts/notifications/notifications";
import { notifyTeam } from "../notify-team";

/** Far enough back to reach what the visitor last wrote. */
const CONTEXT_LENGTH = 10;

const GRADES = { hot: "Hot", warm: "Warm", cold: "Cold" };

const REASONS: Record<Reason | "declined", (visitor: string) => string> = {
  declined: (visitor) => `${visitor} needs an answer`,
  person: (visitor) => `${visitor} asked for a person`,
  complaint: (visitor) => `${visitor} has a complaint`,
  late: (visitor) => `${visitor} is running late`,
  emergency: (visitor) => `Urgent: ${visitor} reports harm or an emergency`,
  file: (visitor) => `${visitor} sent a file`,
  waiting: (visitor) => `${visitor} is still waiting for a reply`,
};

function notifyOn<Key extends MessageKey>(
  event: DomainEvent<Key>,
  type: NotificationType,
  titleFor: (visitor: string, message: MessageRow, key: Key) => string,
  { quotesPreview = false } = {},
) {
  return listenTo(event, {
    name: `notifications.${event.name}`,
    lane: "quick",
    run: ({ transact }, key) =>
      transact(async (tx) => {
        // Locked, so that a member who is reading right now cannot be left with it unread.
        const [conversation, recent, reads] = await together(
          lockConversation(tx, key.conversationId),
          messagesUpTo(tx, key, CONTEXT_LENGTH),
          readSeqs(tx, key.conversationId),
        );
        const message = recent.at(-1);
        if (!conversation || !message) return;

        const upTo = message.answersSeq ?? message.seq;
        const written = recent.findLast(({ sender, seq }) => sender === "visitor" && seq <= upTo);
        await notifyTeam(
          tx,
          {
            agentId: conversation.agentId,
            conversationId: conversation.id,
            subject: conversation.id,
            version: key.seq,
            type,
            title: titleFor(visitorName(conversation), message, key),
            message: quotesPreview ? conversation.preview : written ? previewOf(written) : "",
          },
          (accountId) => (reads.get(accountId) ?? 0) >= key.seq,
        );
      }),
  });
}

export default [
  notifyOn(conversationStarted, "chat", (visitor) => `${visitor} started a chat`),
  notifyOn(visitorWroteToPerson, "message", (visitor) => `${visitor} wrote`),
  notifyOn(contactLeft, "chat", (visitor) => `New lead: ${visitor}`),
  notifyOn(
    leadQualified,
    "chat",
    (visitor, _message, { grade }) => `${GRADES[grade]} lead: ${visitor}`,
    // Their last words, such as "Skip", would not say what they want.
    { quotesPreview: true },
  ),
  notifyOn(personNeeded, "chat", (visitor, { outcome }, { reason }) =>
    REASONS[reason ?? (outcome === "declined" ? "declined" : "person")](visitor),
  ),
];

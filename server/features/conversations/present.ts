import type { Actor } from "@/server/platform/actor";
import type { Source } from "@/shared/contracts/brain";
import type { ConversationRow, MessageRow } from "./tables";

export const visitorName = ({ id, contact }: ConversationRow) =>
  contact?.name ?? contact?.email ?? contact?.phone ?? `Visitor ${id.slice(0, 4).toUpperCase()}`;

/** A web page is public anyway. Of another document, only a title that the owner allows. */
function forVisitor(source: Source) {
  if (source.sourceUrl) return [source];
  return source.isTitleShown ? [{ ...source, text: "" }] : [];
}

/** A visitor learns neither a teammate's name nor a private source. */
export function presentMessage(message: MessageRow, audience: Actor["kind"]) {
  const forTeam = { ...message, timestamp: message.createdAt };
  if (audience === "member") return forTeam;
  return {
    ...forTeam,
    senderName: null,
    sources: message.sources.flatMap(forVisitor),
  };
}

export const presentConversation = (conversation: ConversationRow, readSeq: number | null) => ({
  ...conversation,
  conversationId: conversation.id,
  visitorName: visitorName(conversation),
  unread: conversation.lastSeq > (readSeq ?? 0),
  lastMessageDate: conversation.lastMessageAt,
  createdDate: conversation.createdAt,
});

/** A file that came without words goes by its name. */
export const previewOf = ({
  content,
  attachments,
  via,
}: Pick<MessageRow, "content"> & Partial<MessageRow>) =>
  excerpt(content || (attachments?.[0]?.name ?? via?.leftOut?.[0] ?? ""));

/** One line of a message, for a list or a notification. */
export function excerpt(content: string, length = 160) {
  const line = content.replace(/\s+/g, " ").trim();
  return line.length > length ? `${line.slice(0, length).replace(/\p{Surrogate}$/u, "")}…` : line;
}

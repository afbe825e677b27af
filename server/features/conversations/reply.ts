import { readProfile } from "@/server/features/accounts/members";
import type { Member } from "@/server/platform/actor";
import type { Tx } from "@/server/platform/platform";
import { displayName } from "@/shared/accounts/display-name";
import { appendMessage, appendNotice, findRepeat } from "./append-message";
import { memberReplied } from "./events";
import { lockConversation, requireOwn } from "./find-conversation";
import { assertMessageFits } from "./limits";
import type { MessageRow } from "./tables";

export interface ReplyInput {
  conversationId: string;
  messageId: string;
  content: string;
}

/** A person's reply, which takes the conversation over from the agent. */
export async function reply(
  tx: Tx,
  actor: Member,
  input: ReplyInput,
  extras: Partial<Pick<MessageRow, "cards" | "attachments">> = {},
) {
  const { conversationId, messageId, content } = input;
  assertMessageFits(tx, content);
  const conversation = requireOwn(actor, await lockConversation(tx, conversationId));

  const repeat = await findRepeat(tx, input, "member");
  if (repeat) return repeat;

  if (conversation.heldBy === "agent")
    await appendNotice(tx, conversation, "taken_over", { heldBy: "person" });
  const senderName = displayName(await readProfile(tx, tx.config, actor));
  const message = await appendMessage(
    tx,
    conversation,
    { ...extras, sender: "member", senderName, messageId, content },
    { status: "open", needsPerson: false, assigneeId: conversation.assigneeId ?? actor.accountId },
  );
  await tx.record(memberReplied, { conversationId, seq: message.seq });
  return message;
}

// Where the agent only drafts, its reply waits beside the conversation for a teammate to send it.
import { and, eq, gt, inArray } from "drizzle-orm";
import { draftReply } from "@/server/features/answering/draft-reply";
import { findRepeat } from "@/server/features/conversations/append-message";
import { changeChat, tellOfChat } from "@/server/features/conversations/channel-chats";
import type { MessageKey } from "@/server/features/conversations/events";
import {
  findConversation,
  lockConversation,
  requireOwn,
} from "@/server/features/conversations/find-conversation";
import { presentMessage } from "@/server/features/conversations/present";
import { reply, type ReplyInput } from "@/server/features/conversations/reply";
import { messages } from "@/server/features/conversations/tables";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import { defineJob } from "@/server/platform/jobs/job";
import type { Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/contracts/errors";
import { changeIdentity, findIdentity } from "./correspondent";
import { toPlainText } from "./outbound/plain-text";
import type { IdentityRow } from "./tables";

/** A draft is out of date once they have written again, or a teammate has replied. */
async function isLastWord(db: Db, { conversationId, seq }: MessageKey) {
  const isLater = and(
    eq(messages.conversationId, conversationId),
    gt(messages.seq, seq),
    inArray(messages.sender, ["visitor", "member"]),
  );
  return (await db.$count(messages, isLater)) === 0;
}

export async function findDraft(db: Db, { conversationId, draft }: IdentityRow) {
  const isCurrent =
    draft && conversationId && (await isLastWord(db, { conversationId, seq: draft.answersSeq }));
  return isCurrent ? draft : undefined;
}

export const draftJob = defineJob<MessageKey>({
  name: "channels.draft",
  lane: "outside",
  async run(platform, key) {
    const { db, transact } = platform;
    const conversation = await findConversation(db, key.conversationId);
    const reached = await findIdentity(db, key);
    if (!conversation || !reached || !(await isLastWord(db, key))) return;
    if (reached.identity.draft?.answersSeq === key.seq) return;
    const drafted = await draftReply(platform, { agent: reached.agent, conversation }, key);
    if (!drafted) return;
    await transact(async (tx) => {
      const locked = await lockConversation(tx, key.conversationId);
      if (!locked || !(await isLastWord(tx, key))) return;
      const { content, cards, state } = drafted;
      const draft = { answersSeq: key.seq, content: toPlainText(content), cards };
      await changeIdentity(tx, reached.identity, { draft });
      await changeChat(tx, locked, { state });
    });
  },
});

export async function sendDraft(tx: Tx, actor: Member, input: ReplyInput) {
  requireOwn(actor, await lockConversation(tx, input.conversationId));
  const repeat = await findRepeat(tx, input, "member");
  if (repeat) return presentMessage(repeat, actor.kind);
  const reached = await findIdentity(tx, input);
  const draft = reached && (await findDraft(tx, reached.identity));
  if (!draft)
    throw new AppError(
      409,
      "draft_gone",
      "Someone has written since, so read the chat again first.",
    );
  return presentMessage(await reply(tx, actor, input, { cards: draft.cards }), actor.kind);
}

export async function discardDraft(tx: Tx, actor: Member, key: { conversationId: string }) {
  const conversation = requireOwn(actor, await lockConversation(tx, key.conversationId));
  const reached = await findIdentity(tx, key);
  if (reached) await changeIdentity(tx, reached.identity, { draft: null });
  tellOfChat(tx, conversation);
}

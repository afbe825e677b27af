import { randomUUID } from "node:crypto";
import { desc, eq, sql } from "drizzle-orm";
import { agents } from "@/server/features/agents/tables";
import { embedding } from "@/server/features/brain/model/embedding";
import { coreOf } from "@/server/features/brain/text/question";
import { differInParticulars, isSameQuestion } from "@/server/features/brain/text/same-question";
import { messagesUpTo } from "@/server/features/conversations/agent-turn";
import { replyFellShort } from "@/server/features/conversations/events";
import { findConversation } from "@/server/features/conversations/find-conversation";
import { messages } from "@/server/features/conversations/tables";
import { listenTo } from "@/server/platform/jobs/job";
import type { Platform, Tx } from "@/server/platform/platform";
import { announce } from "./announce";
import { misses } from "./tables";
import { isOpenFor, isItsQuestion } from "./unanswered";

/** A new question is compared with this many of the latest. */
const COMPARED = 500;
const MODEL_WAIT_MS = 3000;

async function embedQuestion({ service }: Platform, question: string) {
  const model = await service(embedding).within(MODEL_WAIT_MS);
  if (model.mode !== "meaning") return null;
  const { embedder } = model;
  if (!embedder.isFitted || !embedder.canRead(question)) return null;
  return Array.from(await embedder.embed(coreOf(question)));
}

async function findGroup(tx: Tx, agentId: string, question: string, vector: number[] | null) {
  const asked = vector && JSON.stringify(vector);
  const open = await tx
    .select({
      groupId: misses.groupId,
      content: messages.content,
      cosine: sql<number>`coalesce(-(${misses.embedding}::vector <#> ${asked}::vector), 0)`,
    })
    .from(misses)
    .innerJoin(messages, isItsQuestion)
    .where(isOpenFor(agentId))
    .orderBy(desc(misses.createdAt))
    .limit(COMPARED);
  const alike = open.filter(({ content, cosine }) => isSameQuestion(question, content, cosine));
  // "Open on Sundays?" and "Open on Mondays?" are both like "Open?", but must not meet through it.
  const clashes = (groupId: string) =>
    open.some((each) => each.groupId === groupId && differInParticulars(question, each.content));
  return alike.sort((a, b) => b.cosine - a.cosine).find(({ groupId }) => !clashes(groupId))
    ?.groupId;
}

export const collectMiss = listenTo(replyFellShort, {
  name: "teaching.collect-miss",
  lane: "outside",
  async run(platform, { conversationId, seq }) {
    const conversation = await findConversation(platform.db, conversationId);
    const [reply] = await messagesUpTo(platform.db, { conversationId, seq }, 1);
    if (!conversation || !reply?.answersSeq) return;
    const { agentId, teamId } = conversation;
    const questionSeq = reply.answersSeq;
    const [question] = await messagesUpTo(platform.db, { conversationId, seq: questionSeq }, 1);
    if (!question) return;
    const vector = await embedQuestion(platform, question.content);

    await platform.transact(async (tx) => {
      // One at a time for each agent, so that two visitors who ask at once share a group.
      await tx
        .select({ id: agents.id })
        .from(agents)
        .where(eq(agents.id, agentId))
        .for("no key update");
      const groupId = (await findGroup(tx, agentId, question.content, vector)) ?? randomUUID();
      const isThumbsDown = reply.rating === "down";
      const miss = {
        agentId,
        groupId,
        conversationId,
        questionSeq,
        isThumbsDown,
        embedding: vector,
      };
      await tx
        .insert(misses)
        .values({ ...miss, createdAt: tx.now })
        .onConflictDoUpdate({
          target: [misses.conversationId, misses.questionSeq],
          set: { isThumbsDown },
        });
      announce(tx, { id: agentId, teamId });
    });
  },
});

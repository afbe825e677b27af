import { findAgent } from "@/server/features/agents/find-agent";
import { memberReplied, type MessageKey } from "@/server/features/conversations/events";
import { lockConversation } from "@/server/features/conversations/find-conversation";
import { takeUndeliveredReplies } from "@/server/features/conversations/read-marks";
import { issueThreadLink } from "@/server/features/conversations/thread-link";
import { visitorLink } from "@/server/features/publishing/visitor-link";
import { listenTo } from "@/server/platform/jobs/job";
import type { Tx } from "@/server/platform/platform";
import { mailVisitor } from "./mail-visitor";
import { defineMailingJob } from "./mailing-job";

const TIME_TO_SEE_MS = 2 * 60_000;

async function mailIfMissed(tx: Tx, { conversationId, seq }: MessageKey) {
  const conversation = await lockConversation(tx, conversationId);
  const agent = conversation && (await findAgent(tx, conversation.agentId));
  // A channel has carried the reply to them already.
  if (!agent || conversation.channel) return;
  if (!conversation.contact?.email || conversation.deliveredSeq >= seq) return;

  const replies = await takeUndeliveredReplies(tx, conversation);
  const link = await visitorLink(tx, agent, await issueThreadLink(tx, agent, conversationId));
  await mailVisitor(tx, agent, {
    to: conversation.contact.email,
    isProved: conversation.contact.isProved,
    about: [conversationId],
    subject: `${agent.name} replied to you`,
    text: [...replies.map(({ content }) => content), `Continue the conversation:\n${link}\n`].join(
      "\n\n",
    ),
  });
}

export const mailMissedRepliesJob = defineMailingJob("emails.mail-missed-replies", mailIfMissed);

export const watchReply = listenTo(memberReplied, {
  name: "emails.watch-reply",
  lane: "quick",
  run: ({ transact }, key) =>
    transact((tx) =>
      tx.enqueue(mailMissedRepliesJob, key, {
        startAt: new Date(tx.now.getTime() + TIME_TO_SEE_MS),
      }),
    ),
});

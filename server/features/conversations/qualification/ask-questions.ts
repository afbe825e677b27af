import { and, eq, isNull } from "drizzle-orm";
import { readQualification } from "@/server/features/leads/qualification";
import { noteGrade } from "@/server/features/leads/update-lead";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { type Qualification, type Question, SKIP } from "@/shared/contracts/qualification";
import { appendMessage } from "../append-message";
import { leadQualified } from "../events";
import { type ConversationRow, leadResponses, type MessageRow } from "../tables";
import { readChoice } from "./read-choice";

const asking = ({ question, choices }: Question, opening = "") => ({
  content: `${opening}${question}`,
  cards: [
    {
      kind: "choices" as const,
      choices: [...new Set([...choices.map(({ label }) => label), SKIP])],
    },
  ],
});

/** Its empty card takes the last question's choices away. */
const CLOSING = {
  content: "Thank you. I've passed that on to the team.",
  cards: [{ kind: "choices" as const, choices: [] }],
};

function gradeOf(score: number, { hotFrom, warmFrom }: Qualification) {
  if (score >= hotFrom) return "hot";
  return score >= warmFrom ? "warm" : "cold";
}

/**
 * Asks the first question, once in a locked conversation. A lead that has a grade is asked too,
 * or typing an address would reveal that it is known.
 */
export async function startQualifying(tx: Tx, conversation: ConversationRow) {
  const { id: conversationId, agentId, heldBy } = conversation;
  const qualification = await readQualification(tx, agentId);
  const [first, ...others] = qualification.questions;
  if (!qualification.isEnabled || !first || heldBy === "person") return;
  if (await tx.$count(leadResponses, eq(leadResponses.conversationId, conversationId))) return;

  const howMany = others.length > 0 ? `${others.length + 1} quick questions` : "one quick question";
  const { seq: askedSeq } = await appendMessage(tx, conversation, {
    ...asking(first, `To help the team prepare, I have ${howMany}.\n\n`),
    sender: "agent",
  });
  await tx
    .insert(leadResponses)
    .values({ conversationId, agentId, qualification, askedSeq, updatedAt: tx.now });
}

/** True if the message answered the open question. It then has its reply, and no model is asked. */
export async function takeAnswer(tx: Tx, conversation: ConversationRow, message: MessageRow) {
  const { id: conversationId, agentId, teamId, leadId } = conversation;
  if (!leadId) return false;
  const isOpen = and(eq(leadResponses.conversationId, conversationId), isNull(leadResponses.grade));
  const [response] = await tx.select().from(leadResponses).where(isOpen);
  const [open, next] = response?.qualification.questions.slice(response.answers.length) ?? [];
  if (!response || !open) return false;
  const given = readChoice(open, message.content, message.seq === response.askedSeq + 1);
  if (!given) return false;

  const { seq } = await appendMessage(
    tx,
    conversation,
    {
      ...(next ? asking(next) : CLOSING),
      sender: "agent",
      answersSeq: message.seq,
      outcome: "handled",
    },
    // "Skip" would not tell the inbox what the chat is about.
    { preview: conversation.preview, previewSender: conversation.previewSender },
  );
  const answers = [...response.answers, { question: open.question, ...given }];
  const score = response.score + given.points;
  const grade = next ? null : gradeOf(score, response.qualification);
  await tx
    .update(leadResponses)
    .set({ answers, score, grade, askedSeq: seq, updatedAt: tx.now })
    .where(isOpen);
  if (grade) {
    await noteGrade(tx, leadId, grade);
    await tx.record(leadQualified, { conversationId, seq, leadId, grade, score });
  }
  tx.tell(rooms.team(teamId), "leadsUpdated", { agentId });
  return true;
}

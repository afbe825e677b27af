import { and, eq, isNull } from "drizzle-orm";
import { wordingOf } from "@/server/features/agents/language";
import type { AgentRow } from "@/server/features/agents/tables";
import { readQualification } from "@/server/features/leads/qualification";
import { noteGrade } from "@/server/features/leads/update-lead";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import type { Qualification, Question } from "@/shared/contracts/qualification";
import type { Wording } from "@/shared/labels/labels";
import { appendMessage } from "../append-message";
import { leadQualified } from "../events";
import { type ConversationRow, leadResponses, type MessageRow } from "../tables";
import { readChoice } from "./read-choice";

function asking({ question, choices }: Question, { t }: Wording, opening?: string) {
  const labels = [...choices.map(({ label }) => label), t("Skip")];
  return {
    content: opening ? `${opening}\n\n${question}` : question,
    cards: [{ kind: "choices" as const, choices: [...new Set(labels)] }],
  };
}

/** Its empty card takes the last question's choices away. */
const closing = ({ t }: Wording) => ({
  content: t("Thank you. I've passed that on to the team."),
  cards: [{ kind: "choices" as const, choices: [] }],
});

function gradeOf(score: number, { hotFrom, warmFrom }: Qualification) {
  if (score >= hotFrom) return "hot";
  return score >= warmFrom ? "warm" : "cold";
}

/**
 * Asks the first question, once in a locked conversation. A lead that has a grade is asked too,
 * or typing an address would reveal that it is known.
 */
export async function startQualifying(tx: Tx, agent: AgentRow, conversation: ConversationRow) {
  const { id: conversationId, agentId, heldBy } = conversation;
  const qualification = await readQualification(tx, agentId);
  const [first, ...others] = qualification.questions;
  if (!qualification.isEnabled || !first || heldBy === "person") return;
  if (await tx.$count(leadResponses, eq(leadResponses.conversationId, conversationId))) return;

  const wording = wordingOf(agent);
  const opening =
    others.length > 0
      ? wording.t("To help the team prepare, I have a few quick questions.")
      : wording.t("To help the team prepare, I have one quick question.");
  const { seq: askedSeq } = await appendMessage(tx, conversation, {
    ...asking(first, wording, opening),
    sender: "agent",
  });
  await tx
    .insert(leadResponses)
    .values({ conversationId, agentId, qualification, askedSeq, updatedAt: tx.now });
}

/** True if the message answered the open question. It then has its reply, and no model is asked. */
export async function takeAnswer(
  tx: Tx,
  agent: AgentRow,
  conversation: ConversationRow,
  message: MessageRow,
) {
  const { id: conversationId, agentId, teamId, leadId } = conversation;
  if (!leadId) return false;
  const isOpen = and(eq(leadResponses.conversationId, conversationId), isNull(leadResponses.grade));
  const [response] = await tx.select().from(leadResponses).where(isOpen);
  const [open, next] = response?.qualification.questions.slice(response.answers.length) ?? [];
  if (!response || !open) return false;
  const wording = wordingOf(agent);
  const isStraightAfter = message.seq === response.askedSeq + 1;
  const given = readChoice(open, wording.t("Skip"), message.content, isStraightAfter);
  if (!given) return false;

  const { seq } = await appendMessage(
    tx,
    conversation,
    {
      ...(next ? asking(next, wording) : closing(wording)),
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

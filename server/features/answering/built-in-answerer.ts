import { answerFromBrain } from "@/server/features/brain/answer";
import type { BrainAnswer } from "@/shared/contracts/brain";
import { decline } from "./follow-up";
import { skills } from "./skills";
import { replyToSmallTalk } from "./small-talk";
import { earlierQuestions, type Reply, type Turn } from "./turn";

async function replyFromSkill(turn: Turn) {
  for (const skill of skills) {
    const input = skill.recognise(turn);
    const reply = input === null ? null : await skill.run(turn, input);
    if (reply) return reply;
  }
  return null;
}

async function replyFromBrain(turn: Turn, found?: BrainAnswer): Promise<Reply> {
  const { platform, agent, question } = turn;
  const { answered, answer, sources } =
    found ?? (await answerFromBrain(platform, agent.id, question, earlierQuestions(turn)));
  return answered ? { content: answer, sources, outcome: "answered" } : decline(turn);
}

/**
 * Answers with no language model: it only ever says what the owner wrote, or that it doesn't know.
 * `found` spares a second search.
 */
export const answerBuiltIn = async (turn: Turn, found?: BrainAnswer) =>
  replyToSmallTalk(turn) ?? (await replyFromSkill(turn)) ?? (await replyFromBrain(turn, found));

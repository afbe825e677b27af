import { answerFromBrain } from "@/server/features/brain/answer";
import { offerFollowUp } from "./follow-up";
import type { Skill } from "./skill";
import { replyToSmallTalk } from "./small-talk";
import type { Reply, Turn } from "./turn";

/** Every file in `skills/`, tried in the order of their names. */
const skills = Object.values(
  import.meta.glob<Skill<unknown>>(["./skills/*.ts", "!**/*.test.ts"], {
    eager: true,
    import: "default",
  }),
);

async function replyFromSkill(turn: Turn) {
  for (const skill of skills) {
    const input = skill.recognise(turn);
    const reply = input === null ? null : await skill.run(turn, input);
    if (reply) return reply;
  }
  return null;
}

async function replyFromBrain(turn: Turn): Promise<Reply> {
  const { platform, agent, question, history } = turn;
  const earlier = history
    .filter(({ sender }) => sender === "visitor")
    .map(({ content }) => content);
  const { answered, answer, sources } = await answerFromBrain(
    platform,
    agent.id,
    question,
    earlier,
  );
  if (answered) return { content: answer, sources, outcome: "answered" };
  return {
    ...offerFollowUp(turn, `${answer} I've passed your question to the team.`),
    outcome: "declined",
  };
}

/** Answers with no language model: it only ever says what the owner wrote, or that it doesn't know. */
export const answerBuiltIn = async (turn: Turn) =>
  replyToSmallTalk(turn) ?? (await replyFromSkill(turn)) ?? (await replyFromBrain(turn));

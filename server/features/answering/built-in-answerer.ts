import type { Consulted } from "@/server/features/brain/answer";
import { decline } from "./follow-up";
import { skills } from "./skills";
import { replyToSmallTalk } from "./small-talk";
import { consult, type Reply, type Turn } from "./turn";

async function replyFromSkill(turn: Turn) {
  for (const skill of skills) {
    const input = skill.recognise(turn);
    const reply = input === null ? null : await skill.run(turn, input);
    if (reply) return reply;
  }
  return null;
}

/** Answers with no language model: it only ever says what the owner wrote, or that it doesn't know. */
export async function answerBuiltIn(turn: Turn, consulted?: Consulted): Promise<Reply> {
  const { builtIn, wasTaught } = consulted ?? (await consult(turn));
  const stock = replyToSmallTalk(turn) ?? (await replyFromSkill(turn));
  // The owner may correct a stock reply too, but a call for a person or an address is never lost.
  if (stock && (!wasTaught || stock.outcome !== "handled" || stock.contact)) return stock;

  const { answered, answer, sources } = builtIn;
  return answered ? { content: answer, sources, outcome: "answered" } : decline(turn);
}

import { VOICES } from "@/shared/voices";
import type { Reply, Turn } from "./turn";

const GREETING =
  /^(hi+|hey+|hello+|hiya|howdy|good (morning|afternoon|evening|day))( there| all| team)?$/;
const THANKS =
  /^((ok|okay|great|perfect|cool|brilliant|lovely) )*((many )?thanks|thank you|thx|cheers)( a lot| so much| very much)?$/;
const ACKNOWLEDGEMENT = /^(ok|okay|great|perfect|cool|got it|i see|no thanks|no thank you)$/;
const FAREWELL = /^(thanks )?(bye|goodbye|bye bye|see you( soon| later)?)$/;

/** A reply to a message that holds nothing but courtesy. */
export function replyToSmallTalk({
  question,
  agent,
}: Pick<Turn, "question" | "agent">): Reply | null {
  const words = question
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
  const say = (content: string): Reply => ({ content, outcome: "handled" });

  if (GREETING.test(words)) return say(VOICES[agent.personality].greetBack(agent.name));
  if (ACKNOWLEDGEMENT.test(words)) return say("Just ask if there's anything else.");
  if (THANKS.test(words)) return say("You're welcome! Just ask if there's anything else.");
  if (FAREWELL.test(words)) return say("Goodbye, and thanks for writing.");
  return null;
}

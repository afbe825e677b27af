import { wordingOf } from "@/server/features/agents/language";
import { VOICES } from "@/shared/voices";
import type { Reply, Turn } from "./turn";

const GREETING =
  /^(hi+|hey+|hello+|hiya|howdy|good (morning|afternoon|evening|day))( there| all| team)?$/;
const THANKS =
  /^((ok|okay|great|perfect|cool|brilliant|lovely) )*((many )?thanks|thank you|thx|cheers)( a lot| so much| very much)?$/;
const ACKNOWLEDGEMENT = /^(ok|okay|great|perfect|cool|got it|i see|no thanks|no thank you)$/;
const FAREWELL = /^(thanks )?(bye|goodbye|bye bye|see you( soon| later)?)$/;

// In the other languages that a page can speak.
const GREETING_ABROAD =
  /^(hola|buen[oa]s( días| dias| tardes| noches)?|bonjour|bonsoir|salut|hallo|guten (morgen|tag|abend)|olá|ola|oi|bom dia|boa (tarde|noite)|नमस्ते|नमस्कार|مرحبا|مرحبًا|مرحباً|أهلا|اهلا|السلام عليكم)$/;
const THANKS_ABROAD =
  /^((muchas )?gracias|merci( beaucoup)?|danke( schön)?|vielen dank|(muito )?obrigad[oa]|धन्यवाद|शुक्रिया|شكرا|شكرًا|شكراً)$/;

/** A reply to a message that holds nothing but courtesy. */
export function replyToSmallTalk({
  question,
  agent,
}: Pick<Turn, "question" | "agent">): Reply | null {
  const words = question
    .toLowerCase()
    // An emoji's variation selector counts as a mark, like the vowels of Hindi.
    .replace(/\p{Variation_Selector}/gu, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
  const say = (content: string): Reply => ({ content, outcome: "handled" });
  const { t, locale } = wordingOf(agent);

  if (GREETING.test(words) || GREETING_ABROAD.test(words)) {
    // The voices greet in English only.
    return say(
      locale === "en"
        ? VOICES[agent.personality].greetBack(agent.name)
        : t("Hello! How can I help?"),
    );
  }
  if (ACKNOWLEDGEMENT.test(words)) return say(t("Just ask if there's anything else."));
  if (THANKS.test(words) || THANKS_ABROAD.test(words))
    return say(t("You're welcome! Just ask if there's anything else."));
  if (FAREWELL.test(words)) return say(t("Goodbye, and thanks for writing."));
  return null;
}

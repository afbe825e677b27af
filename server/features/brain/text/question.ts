import { termsOf, wordsOf } from "./words";

const anyOf = (phrases: string) => `(?:${phrases.trim().replace(/\s*\|\s*/g, "|")})`;

const GREETING =
  anyOf(`(?:hi+|hello+|hey+|hiya|howdy|greetings|dear)(?: there| all| team| sir| madam)? |
  good (?:morning|afternoon|evening|day) | excuse me | sorry | ok(?:ay)? | thanks | thank you | please | so | well | yes`);

const WISH = String.raw`i(?:'?d| would| just)? (?:like|love|want|wanted|need|wish)`;
const FACTS = String.raw`(?:some |more |any )*(?:info|information|details|help)`;
const LEAD_IN = anyOf(String.raw`
  (?:${WISH} to|(?:can|could|may) i) (?:know|ask|learn|find out|understand|hear)(?: more)? |
  (?:(?:can|could|would|will) (?:you|u) (?:please )?)?(?:tell me|let me know|explain(?: to me)?|give me ${FACTS})(?: more)? |
  (?:${WISH}(?: to (?:get|have))?|(?:can|could) i (?:get|have)|i(?:'?m| am) looking for) ${FACTS} |
  i (?:have|had) (?:a|some|a few|another) (?:quick )?questions? |
  i(?: was|'?m| am) (?:just )?wondering | do you know`);

const OPENING = new RegExp(
  String.raw`^(?:(?:${GREETING}|${LEAD_IN}(?: (?:about|on|regarding|with|if|whether))?)(?:[\s,.!:;]+|$))+`,
  "i",
);
const CLOSING = /[ ,]+(?:please|pls|thanks|thank you)([.!? ]*)$/i;

/** Without the greetings and polite lead-ins, which pull a search towards nothing in particular. */
export function coreOf(question: string) {
  const tidy = question.replaceAll("’", "'").replace(/\s+/g, " ").trim();
  const core = tidy.replace(OPENING, "").replace(CLOSING, "$1");
  return /[\p{L}\p{N}]/u.test(core) ? core : tidy;
}

const CONTINUES = /^(?:and|also|or|but|what about|how about|what if)\b/i;
const POINTS_BACK = /\b(?:it|its|that|those|these|they|them|one|ones)\b/i;

/** Whether it may lean on an earlier question: "and on Sundays?", "how much is it?", "the red one". */
export function mayFollowUp(question: string) {
  const { length } = termsOf(question);
  if (CONTINUES.test(question) || POINTS_BACK.test(question)) return length <= 3;
  return length <= 2 && wordsOf(question).length <= 3;
}

/** The latest question that stood by itself. Failing that, the first that was about anything. */
export function subjectOf(earlierQuestions: string[]) {
  const cores = earlierQuestions.slice(-4).map(coreOf);
  const leans = (core: string) =>
    CONTINUES.test(core) || (POINTS_BACK.test(core) && mayFollowUp(core));
  return cores.findLast((core) => !leans(core) && termsOf(core).length > 0) ?? cores[0];
}

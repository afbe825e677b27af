import { LRUCache } from "lru-cache";
import type { Language } from "@/server/features/language/languages";
import { tellingTerms, tokensOf } from "@/server/features/language/telling";
import { anyOf, fold, PRICE } from "@/server/features/language/words";
import { asksForAFigure } from "./shape";

const GREETING =
  anyOf(`(?:hi+|hello+|hey+|hiya|howdy|greetings|dear)(?: there| all| team| sir| madam)? |
  good (?:morning|afternoon|evening|day) | excuse me | sorry | ok(?:ay)? | thanks | thank you | please | so | well | yes |
  hola | buenos d[ií]as | buenas(?: tardes| noches|(?=[,.!])) | bonjour | bonsoir | salut | hallo | guten (?:morgen|tag|abend) |
  ol[aá] | bom dia | boa (?:tarde|noite)`);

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

const names = new LRUCache<string, RegExp>({ max: 1000 });

/** The whole, or its first two words or more. One alone may be an ordinary word. */
function startsOf(name: string) {
  const words = name.replace(/^(?:the|an?) /i, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words
    .map((_, last) => words.slice(0, last + 1))
    .filter(({ length }) => length > 1 || length === words.length)
    .map((start) => start.join(String.raw`(?:[\s&'’.-]|and\b)*`));
}

/** "Juniper - Clifton" is also called "Juniper". */
function patternOf(name: string) {
  const [first = "", ...others] = name.split(/\s[-–|]\s|[,:(]\s?/);
  const forms = [name, first, ...others.filter((part) => part.includes(" "))].flatMap(startsOf);
  const any = forms.sort((a, b) => b.length - a.length).join("|") || "(?!)";
  return new RegExp(
    String.raw`(?<![\p{L}\p{N}])(?:(?:at|of|in) )?(?:(?:the|an?) )?(?:${any})(?:['’]s?)?(?![\p{L}\p{N}])`,
    "giu",
  );
}

/** Pages and visitors both repeat the business's name, which then outweighs what they say. */
export function withoutName(text: string, businessName: string) {
  const pattern = names.get(businessName) ?? patternOf(businessName);
  names.set(businessName, pattern);
  return text
    .replace(pattern, "")
    .replace(/ +/g, " ")
    .replace(/ ([.,?!])/g, "$1")
    .trim();
}

const CONTINUES =
  /^\W*(?:and|also|or|but|what about|how about|what if|y|et|und|e|और|و)(?![\p{L}\p{M}])/u;
const POINTS_BACK = /\b(?:it|its|that|those|these|they|them|one|ones)\b/;

export const continuesFrom = (question: string) => CONTINUES.test(fold(question));

/** Whether it may lean on an earlier question: "and on Sundays?", "how much is it?", "the red one". */
export function mayFollowUp(question: string, language: Language) {
  const terms = tellingTerms(question, language);
  const { length } = terms.filter((term) => term !== PRICE);
  if (terms.length === 0 && !asksForAFigure(question)) return false;
  if (continuesFrom(question) || POINTS_BACK.test(fold(question))) return length <= 3;
  return length === 0 || (length <= 2 && question.split(/\s+/).length <= 3);
}

/** The follow-up, with its topic. If it asks for a price or a figure, it needs only the topic's subject. */
export function withTopic(topic: string, question: string, language: Language) {
  const asksAnew = asksForAFigure(question) || tellingTerms(question, language).includes(PRICE);
  if (!asksAnew) return `${topic.replace(/[?.!]+$/, "")}, ${question}`;
  const subject = tokensOf(topic, language).filter(
    ({ role, term }) => role !== "grammar" && term !== PRICE,
  );
  return `${subject.map(({ word }) => word).join(" ")}, ${question}`;
}

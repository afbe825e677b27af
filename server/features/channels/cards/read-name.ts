import { intentsByKeyword } from "@/server/features/answering/understand/intents";
import { GIVEN_NAMES } from "@/server/features/language/given-names";
import { LANGUAGES } from "@/server/features/language/languages";
import { plainWordsOf, wordSet } from "@/server/features/language/words";

const NAME = /^\p{L}[\p{L}\p{M}.'’-]*(?: [\p{L}\p{M}.'’-]+){0,4}$/u;
const BEFORE_A_NAME = /^(?:it'?s|i'?m|i am|my name(?: is|'s)|this is|under|me llamo|soy) /i;

/** What people write instead of a name, when they hesitate or change their mind. */
const OF_NO_NAME =
  wordSet(`no not nope yes ok okay wait actually sorry thanks instead what why which how
  about can could it make later earlier never mind forget cancel change today tomorrow monday tuesday wednesday
  thursday friday saturday sunday espera mejor olvídalo mañana non nein não नहीं لا`);

/** The answer to "What name shall I book it under?", if it is one. */
export function readName(text: string, spoken?: string) {
  const name = text.trim().replace(BEFORE_A_NAME, "").replace(/[.!]$/, "");
  if (!NAME.test(name)) return undefined;
  const words = plainWordsOf(name);
  const others = words.filter((word) => !OF_NO_NAME.has(word));
  // Two capitals make a name of "Sunday Okafor".
  if (/^\p{Lu}\S+ \p{Lu}/u.test(name) && others.length > 0) return name;
  if (others.length < words.length) return undefined;
  const language = LANGUAGES.find((each) => each === spoken) ?? "en";
  const isKnown = GIVEN_NAMES.has(words[0] ?? "");
  return isKnown || intentsByKeyword(name, language).length === 0 ? name : undefined;
}

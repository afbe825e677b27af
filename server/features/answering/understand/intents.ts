// Sorts a clause by the phrases that stand beside the skills.
import type { Embedder } from "@/server/features/brain/model/embedder";
import { fittedEmbedder } from "@/server/features/brain/model/embedding";
import { cosineOf, meanings, type Vector } from "@/server/features/brain/model/meanings";
import { type Language, LANGUAGES } from "@/server/features/language/languages";
import { remembering } from "@/server/features/language/remember";
import { tellingTerms } from "@/server/features/language/telling";
import { fold, plainWordsOf } from "@/server/features/language/words";
import type { Platform } from "@/server/platform/platform";
import type { Intent, Phrases } from "./phrases";

/** How many of an intent's examples speak for it. */
const NEAREST = 2;
/** A clause that is no nearer than this to any intent is a plain question. */
const NEAR_ENOUGH = 0.52;
/** What having a keyword adds to nearness, what having none takes away, and a keyword's weight alone. */
const FOR_THE_REST = { bonus: 0.12, doubt: 0, weight: 1 };
/** Words of harm outrank whatever else is asked for, but any talk of doctors is near to them. */
const FOR_HARM = { bonus: 0.24, doubt: 0.04, weight: 4 };

/** Enough for the steps of the turns that are under way. */
const CLAUSES_KEPT = 20;

const entriesOf = (list = "") => list.split("|").flatMap((entry) => entry.trim() || []);

function toTest(word: string) {
  const stem = fold(word).replace("*", "");
  return (typed: string) => (word.endsWith("*") ? typed.startsWith(stem) : typed === stem);
}

const INTENTS = Object.values(
  import.meta.glob<Record<Intent, Phrases>>("../skills/*.phrases.ts", {
    eager: true,
    import: "default",
  }),
).flatMap((file) =>
  (Object.keys(file) as Intent[]).map((intent) => ({
    intent,
    examples: entriesOf(file[intent].examples),
    keywords: LANGUAGES.flatMap((language) =>
      entriesOf(file[intent].keywords[language]).map((entry) => ({
        language,
        entry,
        tests: entry.split(/[\s'-]+/).map(toTest),
      })),
    ),
  })),
);

const exampleVectors = new Map<string, Vector[][]>();

async function embedExamples(embedder: Embedder) {
  const all: Vector[][] = [];
  for (const { examples } of INTENTS) {
    const vectors: Vector[] = [];
    for (const example of examples) vectors.push(await embedder.embed(example));
    all.push(vectors);
  }
  return all;
}

let embedding: Promise<Vector[][]> | undefined;

/** It takes a second or two, once in a process. */
export async function learnExamples(embedder: Embedder) {
  const known = exampleVectors.get(embedder.name);
  const vectors =
    known ?? (await (embedding ??= embedExamples(embedder).finally(() => (embedding = undefined))));
  exampleVectors.set(embedder.name, vectors);
  return vectors;
}

async function nearnessTo(platform: Platform, clause: string) {
  const embedder = await fittedEmbedder(platform, clause);
  if (!embedder) return undefined;
  try {
    const examples = await learnExamples(embedder);
    const vector = await platform.service(meanings).ofQuestion(embedder, clause);
    return examples.map((own) => {
      const cosines = own.map((example) => cosineOf(vector, example)).sort((a, b) => b - a);
      return cosines.slice(0, NEAREST).reduce((mean, cosine) => mean + cosine / NEAREST, 0);
    });
  } catch (err) {
    platform.log.warn({ err }, "A message could not be embedded, and was sorted by keyword");
    return undefined;
  }
}

const matchersOf = (language: Language) => {
  const own = INTENTS.map(({ intent, keywords }) => ({
    intent,
    entries: keywords.filter((each) => each.language === language),
  }));
  return remembering((clause) => {
    const words = plainWordsOf(clause);
    return own.map(({ intent, entries }) => {
      const matched = entries.filter(({ tests }) => tests.every((test) => words.some(test)));
      return { intent, length: Math.max(0, ...matched.map(({ tests }) => tests.length)) };
    });
  }, CLAUSES_KEPT);
};
const MATCHERS = new Map(LANGUAGES.map((language) => [language, matchersOf(language)]));

/** For each intent, how many words its longest matching entry has. */
const matchKeywords = (clause: string, language: Language) =>
  MATCHERS.get(language)?.(clause) ?? [];

export const intentsByKeyword = (clause: string, language: Language) =>
  matchKeywords(clause, language).flatMap(({ intent, length }) => (length > 0 ? intent : []));

/**
 * For a message with no grammar to show its language, "llego 10 min tarde": the language whose phrase
 * it has. One word alone may belong to several, and counts only if it tells of harm.
 */
export function languageByKeyword(message: string, usual: Language) {
  if (intentsByKeyword(message, usual).length > 0) return usual;
  const hasPhrase = (language: Language) =>
    matchKeywords(message, language).some(
      ({ intent, length }) => length > (intent === "emergency" ? 0 : 1),
    );
  return LANGUAGES.find(hasPhrase) ?? usual;
}

/** Nothing if the clause is near to no intent's phrases. */
export async function intentOf(platform: Platform, clause: string, language: Language) {
  const nearness = language === "en" ? await nearnessTo(platform, clause) : undefined;
  const [best] = matchKeywords(clause, language)
    .map(({ intent, length }, at) => {
      const { bonus, doubt, weight } = intent === "emergency" ? FOR_HARM : FOR_THE_REST;
      const byMeaning = (nearness?.[at] ?? 0) + (length > 0 ? bonus : -doubt);
      return { intent, score: nearness ? byMeaning - NEAR_ENOUGH : length * weight };
    })
    .sort((a, b) => b.score - a.score);
  return best && best.score > 0 ? best.intent : undefined;
}

/** Tells whether a word is telling, and in none of these intents' phrases. */
function testBeyond(intents: Intent[], language: Language) {
  const own = INTENTS.filter(({ intent }) => intents.includes(intent));
  const keywords = own.flatMap((each) => each.keywords.filter((it) => it.language === language));
  const tests = keywords.flatMap((keyword) => keyword.tests);
  const terms = new Set(own.flatMap(({ examples }) => tellingTerms(examples.join(" "), "en")));
  return (word: string) =>
    tellingTerms(word, language).some((term) => !terms.has(term)) &&
    tellingTerms(word, "en").length > 0 &&
    !tests.some((test) => test(word));
}

const beyondTests = new Map<string, (word: string) => boolean>();

/** The clause's telling words that none of these intents' phrases has: "pool", in "when does the pool open". */
export function wordsBeyond(intents: Intent[], clause: string, language: Language) {
  const key = `${language} ${intents.join()}`;
  const isBeyond = beyondTests.get(key) ?? testBeyond(intents, language);
  beyondTests.set(key, isBeyond);
  return plainWordsOf(clause).filter(isBeyond);
}

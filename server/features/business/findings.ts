// What the documents say of the business's hours, address, phone and e-mail.
import { and, desc, eq, ne, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Brain } from "@/server/features/brain/consider";
import { toSource } from "@/server/features/brain/quote";
import { statementsOf } from "@/server/features/brain/statements/split";
import { brains, documents, passages } from "@/server/features/brain/tables";
import { toPlainText } from "@/server/features/brain/text/markdown";
import { withoutName } from "@/server/features/brain/text/question";
import { detectLanguage } from "@/server/features/language/languages";
import { tellingTerms } from "@/server/features/language/telling";
import { plainWordsOf } from "@/server/features/language/words";
import type { Db } from "@/server/platform/database/database";
import { defineService } from "@/server/platform/platform";
import type { Source } from "@/shared/contracts/brain";
import {
  CONTACT_FINDERS,
  type ContactKind,
  IS_SOMEONE_ELSES,
  withoutContacts,
} from "./reading/find-contacts";
import { findHours } from "./reading/find-hours";

const PASSAGES_READ = 200;
const BRAINS_KEPT = 1000;
/** A sentence with more to say than this may be about someone else's number or address. */
const MOST_WORDS_BESIDE = 3;

const OF_CONTACT =
  "contact|kontakt|contato|find us|visit|location|address|adresse|direcci|in touch|acc[eè]s|anfahrt|hours|horari|horaire|öffnungs";
const isOfContact = sql<boolean>`(${documents.title} || ${passages.headings}::text) ~* ${OF_CONTACT}`;

export interface Finding<Value> {
  value: Value;
  /** Its `text` is the words that the value came from. */
  source: Source;
  /** It is plainly the business's own, and can be said without those words. */
  isPlain: boolean;
}

const readLikelyPassages = (db: Db, agentId: string) =>
  db
    .select({
      documentId: documents.id,
      documentTitle: documents.title,
      sourceUrl: documents.sourceUrl,
      isTitleShown: documents.isTitleShown,
      headings: passages.headings,
      text: passages.text,
      isOfContact,
    })
    .from(passages)
    .innerJoin(documents, eq(documents.id, passages.documentId))
    .where(
      and(
        eq(documents.agentId, agentId),
        eq(documents.status, "ready"),
        ne(documents.kind, "taught"),
        sql`(${isOfContact} or ${passages.text} ~* ${`[0-9@]|closed|${OF_CONTACT}`})`,
      ),
    )
    .orderBy(desc(isOfContact), documents.createdAt, passages.position)
    .limit(PASSAGES_READ);

type Passage = Awaited<ReturnType<typeof readLikelyPassages>>[number];

function findContacts(kind: ContactKind, all: Passage[], { name }: Brain) {
  const found = all.flatMap((passage) => {
    const language = detectLanguage(passage.text) ?? "en";
    const lines = statementsOf(passage.text, language).map(({ text }) => toPlainText(text));
    return CONTACT_FINDERS[kind](toPlainText(passage.text)).flatMap((value): Finding<string>[] => {
      const line = lines.find((each) => each.includes(value)) ?? value;
      if (IS_SOMEONE_ELSES.test(line.slice(0, line.indexOf(value)))) return [];
      const beside = withoutContacts(withoutName(line, name));
      const isPlain =
        tellingTerms(beside, language).length <= MOST_WORDS_BESIDE * (passage.isOfContact ? 2 : 1);
      return [{ value, source: toSource({ ...passage, text: line }), isPlain }];
    });
  });
  // "+44 117…" and "0117…" are one number, and an address may be given with or without its town.
  const keyOf = ({ value }: Finding<string>) =>
    kind === "phone" ? value.replace(/\D/g, "").slice(-8) : plainWordsOf(value).slice(0, 3).join();
  const distinct = found
    .toSorted((a, b) => Number(b.isPlain) - Number(a.isPlain))
    .filter((each, at, sorted) => sorted.findIndex((it) => keyOf(it) === keyOf(each)) === at);
  return distinct.some(({ isPlain }) => isPlain) ? distinct.filter((it) => it.isPlain) : distinct;
}

/** One at most: where two sections disagree, as two shops' do, the documents must answer. */
function findOurHours(all: Passage[], { name }: Brain) {
  const sections = new Map<string, Passage>();
  for (const passage of all) {
    const key = `${passage.documentId} ${passage.headings.join()}`;
    const text = [sections.get(key)?.text, passage.text].filter(Boolean).join("\n");
    sections.set(key, { ...passage, text });
  }
  const found = [...sections.values()].flatMap((passage) => {
    const language = detectLanguage(`${passage.headings.join(" ")} ${passage.text}`) ?? "en";
    const hours = findHours({
      language,
      heading: withoutName(passage.headings.at(-1) ?? "", name),
      statements: statementsOf(passage.text, language).map(({ text }) =>
        withoutName(toPlainText(text), name),
      ),
    });
    if (!hours) return [];
    const source = toSource({ ...passage, text: hours.quote });
    return { value: hours.value, source, isPlain: true };
  });
  const versions = new Set(found.map(({ value }) => JSON.stringify(value.hours)));
  return versions.size === 1 ? found.slice(0, 1) : [];
}

async function readFindings(db: Db, brain: Brain) {
  const all = await readLikelyPassages(db, brain.id);
  return {
    hours: findOurHours(all, brain),
    address: findContacts("address", all, brain),
    phone: findContacts("phone", all, brain),
    email: findContacts("email", all, brain),
  };
}

/** Read when first asked for, and again after each change to the brain. */
export const findings = defineService({
  open({ db }) {
    type Findings = Awaited<ReturnType<typeof readFindings>>;
    const known = new LRUCache<string, { version: string; found: Findings }>({ max: BRAINS_KEPT });
    return {
      async of(brain: Brain) {
        const [row] = await db.select().from(brains).where(eq(brains.agentId, brain.id));
        const version = `${row?.revision} ${brain.name}`;
        const cached = known.get(brain.id);
        const found = cached?.version === version ? cached.found : await readFindings(db, brain);
        known.set(brain.id, { version, found });
        return found;
      },
    };
  },
});

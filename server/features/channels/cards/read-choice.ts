import { and, desc, eq, gt, inArray, isNotNull, lte, ne } from "drizzle-orm";
import { messages } from "@/server/features/conversations/tables";
import { isSamePhrase } from "@/server/features/language/phrases";
import { fold } from "@/server/features/language/words";
import type { Db } from "@/server/platform/database/database";
import type { Correspondent } from "../correspondent";
import type { Arrived } from "../inbound/files";
import { fitOnButtons } from "../outbound/parts";
import { sends } from "../tables";
import type { Choice } from "./choice";

const AGREES =
  /^(?:yes|yeah|yep|confirm|book it|si|oui|ja|sim|हाँ|हां|نعم)(?:,? (?:please|thanks|por favor|bitte|merci))?[.!]*$/u;
/** Enough to take a time that they asked for, but not to cancel one. */
const NODS =
  /^(?:(?:ok(?:ay)?|yes),? )?(?:ok(?:ay)?|sure|perfect[oa]?|sounds good|that works|go ahead|vale|claro|d'accord)(?:,? (?:please|thanks|por favor))?[.!]*$/;
const DECLINES =
  /^(?:(?:no|nope|non|nein|nao|नहीं|لا)(?:,? (?:thanks|gracias|merci|danke))?|(?:no,? )?(?:(?:keep|leave) it|don['’]?t cancel(?: it)?))[.!]*$/u;

/** Where no list shows that number, "3" is three o'clock, and not the third button. */
function readNumber(number: number, choices: Choice[], isNumbered: boolean) {
  if (isNumbered && number <= choices.length) return choices[number - 1];
  const onTheHour = new RegExp(`, 0?${number}:00`);
  const [only, another] = choices.filter(({ label }) => onTheHour.test(label));
  return another ? undefined : only;
}

function readYesOrNo(line: string, only: Choice): Choice | undefined {
  const words = fold(line).trim();
  const { kind } = only.action;
  if (AGREES.test(words) || ((kind === "book" || kind === "move") && NODS.test(words))) return only;
  const isKept = kind === "cancel" && DECLINES.test(words);
  return isKept ? { label: line, action: { kind: "keep" } } : undefined;
}

/** A number, a label, or a plain yes or no where there was only one thing to say it to. */
function readTyped(text: string, choices: Choice[], isNumbered: boolean) {
  const [firstLine = ""] = text.trim().split("\n");
  const number = /^\s*#?(\d{1,2})[.)]?(?: please)?[.!]?\s*$/i.exec(firstLine)?.[1];
  if (number) return readNumber(Number(number), choices, isNumbered);
  const [only, another] = choices;
  const answer = only && !another ? readYesOrNo(firstLine, only) : undefined;
  return answer ?? choices.find(({ label }) => isSamePhrase(label, firstLine));
}

const isOfferTo = ({ identity }: Correspondent) =>
  and(eq(sends.identityId, identity.id), eq(sends.position, 0));

/** The message that they reply to, or else the last that they can have seen when they wrote. */
async function findAnswered(db: Db, who: Correspondent, { repliesTo, storedAt }: Arrived) {
  const repliedTo = (providerId: string) =>
    db
      .select({ seq: sends.seq })
      .from(sends)
      .where(and(eq(sends.identityId, who.identity.id), eq(sends.providerId, providerId)));
  const [offer] = await db
    .select()
    .from(sends)
    .where(
      and(
        isOfferTo(who),
        ne(sends.state, "waiting"),
        lte(sends.dueAt, new Date(storedAt)),
        repliesTo ? inArray(sends.seq, repliedTo(repliesTo)) : undefined,
      ),
    )
    .orderBy(desc(sends.seq))
    .limit(1);
  // Nobody knows whether they mean the one that failed or the one before it.
  if (!offer?.choices?.length || offer.state === "failed") return undefined;
  const isFromOwnersApp = and(
    eq(messages.conversationId, who.conversation.id),
    gt(messages.seq, offer.seq),
    eq(messages.sender, "member"),
    isNotNull(messages.via),
  );
  const isOvertaken = (await db.$count(messages, isFromOwnersApp)) > 0;
  return isOvertaken ? undefined : { seq: offer.seq, choices: offer.choices };
}

/**
 * The choice that a message makes. A button belongs to its own message, however old. "spent" is a
 * tap on choices of which one has been acted on.
 */
export async function readChoice(db: Db, who: Correspondent, event: Arrived) {
  const [, seq, index] = /^(\d{1,9}):(\d{1,2})$/.exec(event.tapped ?? "") ?? [];
  if (seq) {
    const [tapped] = await db
      .select({ choices: sends.choices })
      .from(sends)
      .where(and(isOfferTo(who), eq(sends.seq, Number(seq))));
    if (tapped && !tapped.choices) return "spent";
    const choice = tapped?.choices?.[Number(index)];
    return choice && { ...choice, ofSeq: Number(seq) };
  }
  const offer = await findAnswered(db, who, event);
  if (!offer) return undefined;
  const isNumbered = !fitOnButtons(who.channel.fits, offer.choices);
  const choice = readTyped(event.text, offer.choices, isNumbered);
  return choice && { ...choice, ofSeq: offer.seq };
}

import { and, desc, eq, inArray } from "drizzle-orm";
import { isSamePhrase } from "@/server/features/language/phrases";
import { fold } from "@/server/features/language/words";
import type { Db } from "@/server/platform/database/database";
import type { Arrived } from "../inbound/files";
import { sends } from "../tables";
import type { Choice } from "./choice";

const AGREES =
  /^(?:yes|yeah|yep|confirm|book it|si|oui|ja|sim|हाँ|हां|نعم)(?:,? (?:please|thanks|por favor|bitte|merci))?[.!]*$/u;

/** A number, a label, or a plain yes where there was only one thing to say it to. */
function readTyped(text: string, choices: Choice[]) {
  const [firstLine = ""] = text.trim().split("\n");
  const number = /^\s*#?(\d{1,2})[.)]?(?: please)?[.!]?\s*$/i.exec(firstLine)?.[1];
  if (number) return choices[Number(number) - 1];
  if (choices.length === 1 && AGREES.test(fold(firstLine).trim())) return choices[0];
  return choices.find(({ label }) => isSamePhrase(label, firstLine));
}

/**
 * The choice that a message makes. A button belongs to its own message, however old; what is typed
 * answers the one that it replies to, or else the latest. "spent" is a tap on choices of which one has been acted on.
 */
export async function readChoice(db: Db, identityId: string, { tapped, text, repliesTo }: Arrived) {
  const [, seq, index] = /^(\d{1,9}):(\d{1,2})$/.exec(tapped ?? "") ?? [];
  const isOwn = eq(sends.identityId, identityId);
  const repliedTo = (providerId: string) =>
    db
      .select({ seq: sends.seq })
      .from(sends)
      .where(and(isOwn, eq(sends.providerId, providerId)));
  const [offer] = await db
    .select({ seq: sends.seq, choices: sends.choices })
    .from(sends)
    .where(
      and(
        isOwn,
        eq(sends.position, 0),
        seq ? eq(sends.seq, Number(seq)) : undefined,
        repliesTo ? inArray(sends.seq, repliedTo(repliesTo)) : undefined,
      ),
    )
    .orderBy(desc(sends.seq))
    .limit(1);
  if (!offer?.choices) return offer && seq ? "spent" : undefined;
  const choice = seq ? offer.choices[Number(index)] : readTyped(text, offer.choices);
  return choice && { ...choice, ofSeq: offer.seq };
}

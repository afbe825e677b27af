// Whether an address or a number in a message is the writer's own.
import { EMAIL, IS_DATE_OR_HOURS, PHONE } from "@/shared/text/contact-patterns";
import type { Language } from "./languages";
import { tellingTerms } from "./telling";
import { anyOf, fold } from "./words";

/** After a "#", it is an order's. */
const NUMBER = new RegExp(`(?<!#)${PHONE.source}`, "gu");

const MY_OWN = anyOf(String.raw`
  (?:my|our) (?:(?:new|own|work|correct|best|other|mobile|cell|phone|contact|e-?mail) )*(?:e-?mail|mail|address|number|no|phone|mobile|cell|whatsapp|details)(?:'s| is| are| has changed to)?
  | (?:e-?mail|mail|call|ring|phone|text|reach|contact|message|whatsapp|write to|get back to|reply to|get) (?:me|us)(?: back)?
  | (?:i'?m|i am|we'?re) (?:on|at|reachable) | (?<!\b(?:i|we|to) )(?:reply|write back|send (?:it|them|that|details|the \w+|me \w+)) to
  | mi (?:correo(?: electronico)?|e-?mail|numero|telefono|movil|celular)(?: es)? | (?:llam|escrib|contact)\w*me | me (?:pueden|podeis|puedes) (?:llamar|escribir)
  | mon (?:e-?mail|mail|courriel|adresse(?: e-?mail| mail)?|numero|telephone|portable)(?: est| c'est)? | (?:r?appel|ecriv|contact)ez.moi | me (?:r?appeler|joindre|contacter) | m'(?:appeler|ecrire)
  | meine (?:e-?mail(?:.adresse)?|mail|adresse|(?:telefon|handy)?nummer)(?: ist| lautet)? | (?:rufen sie|ruft?|erreichen|erreicht) mich(?: an| zuruck)?
  | (?:o )?meu (?:e-?mail|numero|telefone|celular|telemovel|whatsapp|whats|zap|contato)(?: e)? | me lig\w+ | lig\w+.me
  | मेरा (?:ईमेल|नंबर|फोन|मोबाइल)(?: नंबर)? | मुझे कॉल
  | بريدي(?: الالكتروني)?(?: هو)? | ايميلي | رقمي(?: هو)? | رقم هاتفي | اتصلوا? (?:بي|علي)`);
const FILLING = String.raw`(?:[\s:,=-]|please|pls|later|today|tomorrow|instead|bitte|an|on|at|via|al|a|en|au|sur|unter|auf|no|para|علي)*`;
const IS_CLAIMED = new RegExp(String.raw`(?<![\p{L}])${MY_OWN}${FILLING}$`, "u");
/** "Please don't call me on…" names a number of theirs, and forbids its use. */
const IS_FORBIDDEN = new RegExp(
  String.raw`\b(?:not|don'?t|never|nao|no(?= me ))(?: (?:ever|use|try|to|want you))* ${MY_OWN}${FILLING}$`,
  "u",
);
/** In "call me on … about a group booking", the last words are for whoever calls, and ask nothing of us. */
const REASON_TO_CALL = String.raw`,? (?:about|regarding|re|concerning|to (?:discuss|talk|chat)|sobre|para|acerca|au sujet|a propos|concernant|wegen|bezuglich|بخصوص) [^,;.!?\n§]*[.!?]?`;
/** More than this are a pasted list. */
const MOST_GIVEN = 8;

/** Words that go with handing an address over, or with correcting one. */
const HANDING_OVER = `sure sorry oops whoops typo meant mean wrong correct right email e mail address number phone
  mobile thank cheers great instead reply wait perdón correo gracias pardon désolé merci entschuldigung danke desculpe obrigado`;
/** These make it someone else's, however short the sentence. */
const DISOWNS = /\b(?:your|you're|ur|their|his|her|from|not|isn't|su|votre|ihre|eure|seu)\b|\?/;
const INTRODUCTION =
  /\b(?:i'?m|i am|it'?s|this is|my name(?:'s| is)) \p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?/giu;
const NAME_BESIDE = /^\s*(?:\p{Lu}\p{L}+[\s,-]*){1,3}$/u;

export interface Given {
  kind: "email" | "phone";
  value: string;
  isOwn: boolean;
}

/**
 * The addresses and numbers in a message, and the message without those that are the writer's own.
 * One is their own if they say so, or if it is all that its sentence holds.
 */
export function readContacts(message: string, language: Language, wasAskedFor: boolean) {
  const text = message.replace(/\p{Cf}/gu, "");
  const unmailed = text.replace(EMAIL, (email) => " ".repeat(email.length));
  const found = [
    ...[...text.matchAll(EMAIL)].map((match) => ({ kind: "email" as const, match })),
    ...[...unmailed.matchAll(NUMBER)]
      .filter(([digits]) => !IS_DATE_OR_HOURS.test(digits))
      .map((match) => ({ kind: "phone" as const, match })),
  ].sort((a, b) => a.match.index - b.match.index);
  if (found.length > MOST_GIVEN) return { given: [], rest: text };
  const blanked = unmailed.replace(NUMBER, (phone) => " ".repeat(phone.length));
  const allowed = tellingTerms(HANDING_OVER, language);

  const given = found.map(({ kind, match: { 0: value, index } }): Given => {
    const before =
      blanked
        .slice(0, index)
        .split(/[.!?\n](?=\s)/)
        .at(-1) ?? "";
    // In "this one, not that one", the first stands by itself.
    const [after = ""] = blanked.slice(index).split(/(?<=[.!?\n])|\bnot\b/);
    const beside = `${before} ${after}`.replace(INTRODUCTION, "");
    const isAlone =
      !DISOWNS.test(fold(beside)) &&
      (tellingTerms(beside, language).every((term) => allowed.includes(term)) ||
        (wasAskedFor && NAME_BESIDE.test(beside)));
    // A number by itself may be an order's.
    const isEvident = kind === "email" || wasAskedFor || /^(?:\+|0\d(?:\D*\d){8})/.test(value);
    const lead = fold(text.slice(0, index));
    const isClaimed = IS_CLAIMED.test(lead) && !/\bnot\W*$/i.test(before);
    const isOwn = !IS_FORBIDDEN.test(lead) && (isClaimed || (isAlone && isEvident));
    return { kind, value, isOwn };
  });

  const own = given.filter(({ isOwn }) => isOwn);
  const isToCall = own.some(({ kind }) => kind === "phone");
  const claim = new RegExp(
    String.raw`(?:,? (?:and |or )?)?(?:\b(?:can|could) (?:you|someone) |\byou can )?${MY_OWN}${FILLING}§${isToCall ? `(?:${REASON_TO_CALL})?` : ""}`,
    "gu",
  );
  const marked = own.reduce((rest, { value }) => rest.replace(value, "§"), text);
  const rest = fold(marked)
    .replace(claim, ". ")
    .split(/(?<=[.!?\n])\s/)
    .filter((sentence) => !sentence.includes("§"))
    .join(" ");
  return { given, rest: own.length > 0 ? rest : text };
}

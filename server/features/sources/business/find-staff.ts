// The people that a page about the business presents as working there.
import type { Findings, ReviewedPage } from "@/shared/contracts/review";
import type { Line } from "@/shared/extractors/general/line";
import { findPrices } from "./read-amounts";
import { IS_PRAISE, plainLines, sentencesOf } from "./text-lines";

const LONGEST_QUOTE = 200;
const MOST_WORDS_IN_A_ROLE = 6;

const TRADES = String.raw`\p{L}*(?:therapist|stylist|ologist|ician)|barber|colou?rist|hairdresser|groomer|coach|trainer|instructor|teacher|tutor|artist|practitioner|specialist|physio|osteopath|chiropractor|dentist|hygienist|nurse|doctor|vet|counsell?or|consultant|nutritionist|photographer|masseu(?:r|se)|apprentice|tech|esteticista|masajista|\p{L}*terapeuta|peluquer[oa]|barbero|estilista|técnic[oa]|entrenadora?|profesora?|coiffeu(?:r|se)|esthéticienne|friseur(?:in)?|kosmetikerin|cabeleireir[oa]`;
const OWNERS =
  "owner|(?:co-?)?founder|proprietor|fundadora?|propietari[oa]|fondat(?:eur|rice)|inhaber(?:in)?";
const OFFICE =
  "receptionist|manager|administrator|coordinator|front of house|bookkeeper|reception|recepcionista|recepción";
const ROLE = `(?:${TRADES}|${OWNERS}|${OFFICE}|directora?)`;
const has = (words: string) => new RegExp(String.raw`\b(?:${words})\b`, "iu");
const [HAS_ROLE, HAS_TRADE, OWNS, IS_OFFICE] = [
  has(ROLE),
  has(TRADES),
  has(`${OWNERS}|(?:founded|started|owned|opened)(?: in \\d+)? by`),
  has(OFFICE),
];

const IS_OF_TEAM = has(
  `team|crew|faculty|equipo|equipe|notre équipe|staff|people|meet|who we are|(?:our|the) (?:${TRADES})e?s`,
);
const IS_OF_US = has("about|story|nosotr[oa]s|somos|con[oó]cenos");
const IS_NO_NAME = has(
  `${ROLE}e?s?|nuestr[oa]s?|equipo|crew|our|the|my|we|us|your?|and|of|in|at|team|staff|story|mission|values|contact|book|join|home|welcome|services?|studio|salon|clinic|senior|junior|master|head|lead|personal|certified|why|what|how|hours|faq|faculty|(?:mon|tues|wednes|thurs|fri|satur|sun)days?`,
);

const WORD = String.raw`\p{Lu}(?:['’]\p{Lu})?\p{Ll}+(?:-?\p{Lu}\p{Ll}+)?`;
const NAME = String.raw`(?:Dra?\.? |M\.?ª )?${WORD}(?: (?:(?:de|del|la|los|van|von|der|da|dos|di|al) ){0,2}${WORD}){0,3}`;
/** A name by itself, or before its letters or its role. */
const LEADS_A_LINE = new RegExp(
  String.raw`^(?:Meet |About )?(${NAME})(?:$|(?:,| [|–—-]|:| \() ?(.+))`,
  "u",
);
const OUR_ROLE = String.raw`(?:[Oo]ur|[Mm]y) (?:\p{Ll}+ ){0,2}${ROLE}`;
const IN_A_SENTENCE = [
  String.raw`(?:founded|started|owned|opened|run)(?: in \d+)? by (${NAME})`,
  // "Our stylist Jo was lovely" is a client speaking.
  String.raw`${OUR_ROLE},? (${NAME})(?!\p{L}| \p{Lu}| (?:was|did|came)\b)`,
  String.raw`(${NAME})(?:,| is) ${OUR_ROLE}`,
  String.raw`(${NAME}) (?:has )?(?:joined|joins|works with) (?:me|us|the team)(?: in \d+)? as (?:an?|our) (?:\p{Ll}+ ){0,2}${ROLE}`,
  String.raw`(?:\bI['’]m|\bI am|[Mm]y name is) (${NAME})(?=[,.!]| and )`,
].map((pattern) => new RegExp(pattern, "gu"));

function toPerson(name: string, about: string, quote: string, page: ReviewedPage) {
  const isOffice = IS_OFFICE.test(about) && !HAS_TRADE.test(about);
  const doubt = isOffice || /apprentice/i.test(about) ? "They may not take bookings." : undefined;
  return { name, isOwner: OWNS.test(about), quote: quote.slice(0, LONGEST_QUOTE), page, doubt };
}

/** "TAM NGUYEN" is Tam Nguyen. */
const withoutCapitals = (text: string) =>
  text.replace(/^[\p{Lu}'’ -]{3,}(?=$|[,|:(–—])/u, (name) =>
    name.replace(/(?<=\p{L})\p{L}+/gu, (rest) => rest.toLowerCase()),
  );

/** A card, a row or a list's item: a name, and then a role, or words that use the name again. */
function presented(text: string, below: string[], isOfTeam: boolean, page: ReviewedPage) {
  const [, name, beside = ""] = LEADS_A_LINE.exec(withoutCapitals(text)) ?? [];
  if (!name || [text, ...below].some((each) => findPrices(each).length > 0)) return [];
  const role = [beside, below[0] ?? ""]
    .map((each) => sentencesOf(each)[0] ?? "")
    .find(
      (each) => HAS_ROLE.test(each) && (isOfTeam || each.split(" ").length <= MOST_WORDS_IN_A_ROLE),
    );
  const firstName = name.replace(/^Dra?\.? /, "").split(" ")[0];
  const isUsedAgain = new RegExp(String.raw`(?:^|\s)${firstName}(?: \p{Ll}|['’]s)`, "u");
  if (!role && !(isOfTeam && [beside, ...below].some((each) => isUsedAgain.test(each)))) return [];
  const quote = role && beside.includes(role) ? text : [text, below[0]].filter(Boolean).join("\n");
  return [toPerson(name, role ?? "", quote, page)];
}

export function findStaff(source: Line[], page: ReviewedPage): Findings["staff"] {
  const lines = plainLines(source);
  const place = `${page.title.split(/ [|–—-] /)[0]} ${page.url ? new URL(page.url).pathname : ""}`;
  const isTeamPage = IS_OF_TEAM.test(place);
  let [isOfTeam, isOfUs, isPraise] = [isTeamPage, IS_OF_US.test(place), false];
  const people = lines.flatMap(({ kind, text }, index) => {
    const next = lines.slice(index + 1, index + 3);
    const end = next.findIndex((line) => line.kind !== "text");
    const below = next.slice(0, end < 0 ? undefined : end).map((line) => line.text);
    const listed = isPraise || !(isOfTeam || isOfUs) ? [] : presented(text, below, isOfTeam, page);
    const person = listed.filter(({ name }) => !IS_NO_NAME.test(name));
    if (kind === "heading" && person.length === 0) {
      isPraise = IS_PRAISE.test(text);
      isOfTeam = isTeamPage || IS_OF_TEAM.test(text);
      isOfUs ||= IS_OF_US.test(text);
    }
    if (person.length > 0 || isPraise) return person;
    return sentencesOf(text).flatMap((sentence) =>
      IN_A_SENTENCE.flatMap((pattern) => [...sentence.matchAll(pattern)]).map(
        ([words, name = ""]) => toPerson(name, words, sentence, page),
      ),
    );
  });
  return people.filter(({ name }) => !IS_NO_NAME.test(name));
}

/** "Ray" is the Ray Marlow of another page. */
export function mergeStaff(people: Findings["staff"]) {
  const isWithin = (short: string, long: string) => ` ${long} `.includes(` ${short} `);
  return people.filter(
    ({ name }, at) =>
      !people.some((other, its) => (other.name === name ? its < at : isWithin(name, other.name))),
  );
}

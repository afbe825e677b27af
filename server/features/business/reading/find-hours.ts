// Whether a section gives the business's own hours, and not a class's or the pool's.
import type { Language } from "@/server/features/language/languages";
import { tellingTerms } from "@/server/features/language/telling";
import { gloss } from "@/server/features/language/when/glossary";
import { weeklyHoursSchema } from "@/shared/contracts/hours";
import { WEEKDAYS } from "@/shared/time/time";
import { withoutContacts } from "./find-contacts";
import { readRules, type Rule } from "./weekly-hours";

const SAYS_OPEN = `open opening opens hours abierto abiertos abrimos horario horarios ouvert ouverts ouverture
  horaires geöffnet öffnungszeiten aberto abertos funcionamento खुला खुले समय مفتوح ساعات الدوام`;
const OF_THE_PLACE = `close closed closes times time day days week noon oclock shop store studio salon clinic office
  cafe restaurant doors trading reception contact visit visiting about home details welcome lunch come see find
  tienda oficina atención contacto boutique accès infos pratiques heures kontakt anfahrt laden loja contato
  atendimento संपर्क दुकान काम العمل اتصل بنا`;
/** Such a sentence goes along with the hours. */
const IS_A_NOTE =
  /\bclos(?:ed|es|e|ure)\b|holiday|festivo|feri[ea]|feiertag|last (?:entry|orders|appointment)/;
const NAMES_A_DAY = new RegExp(WEEKDAYS.join("|"), "i");
const FEWEST_DAYS_UNLABELLED = 5;
/** More than this are a timetable. */
const MOST_RULES = 21;

export interface Section {
  heading: string;
  /** Plain, without the business's name. */
  statements: string[];
  language: Language;
}

function toWeek(rules: Rule[]) {
  // A later rule makes an exception to an earlier one: "daily 9-5, closed on Sundays".
  const week = WEEKDAYS.map((day, index) => {
    const timeSlots = rules.findLast(({ days }) => days.includes(index))?.windows ?? [];
    return { day, available: timeSlots.length > 0, timeSlots };
  });
  // Summer's and winter's hours, or two shops', name the same days twice.
  const isTwice = rules.some((rule, at) =>
    rules.slice(at + 1).some((later) => rule.days.every((day) => later.days.includes(day))),
  );
  return isTwice ? undefined : weeklyHoursSchema.safeParse(week).data;
}

export function findHours({ heading, statements, language }: Section) {
  const [saysOpen = [], ofThePlace = []] = [SAYS_OPEN, OF_THE_PLACE].map((list) =>
    [language, "en" as const].flatMap((each) => tellingTerms(list, each)),
  );
  const termsIn = (text: string) =>
    tellingTerms(text, language).filter((term) => tellingTerms(term, "en").length > 0);
  const isAboutUs = (text: string) =>
    termsIn(text).every((term) => saysOpen.includes(term) || ofThePlace.includes(term));
  const isLabelled = (text: string) => termsIn(text).some((term) => saysOpen.includes(term));

  const rules: Rule[] = [];
  const used: string[] = [];
  const others: string[] = [];
  for (const statement of statements) {
    const tried = structuredClone(rules);
    const { isReadable, otherWords } = readRules(
      gloss(withoutContacts(statement), language),
      tried,
    );
    const isRule = JSON.stringify(tried) !== JSON.stringify(rules) && isAboutUs(otherWords);
    if (isRule && (!isReadable || tried.length > MOST_RULES)) return undefined;
    if (isRule) rules.splice(0, Infinity, ...tried);
    (isRule ? used : others).push(statement);
  }

  const whole = rules.filter(({ days, windows }) => days.length > 0 && windows);
  const covered = new Set(whole.flatMap(({ days }) => days));
  const isOurs =
    used.some(isLabelled) ||
    (isAboutUs(heading) && (isLabelled(heading) || covered.size >= FEWEST_DAYS_UNLABELLED));
  // "Saturday by appointment" must not be read as closed.
  const hasUnreadDay = others.some((statement) => {
    const named: Rule[] = [];
    readRules(gloss(statement, language), named);
    return named.some(({ days }) => days.some((day) => !covered.has(day)));
  });
  const hours = isOurs && !hasUnreadDay && whole.length === rules.length && toWeek(whole);
  if (!hours || !hours.some(({ available }) => available)) return undefined;

  const notes = others.filter((statement) => {
    const glossed = gloss(statement, language);
    return IS_A_NOTE.test(glossed) || (isLabelled(heading) && NAMES_A_DAY.test(glossed));
  });
  return { value: { hours, hoursNote: notes.join(" ") }, quote: [...used, ...notes].join("\n") };
}

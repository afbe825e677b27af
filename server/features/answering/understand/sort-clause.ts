// What one clause asks for, given its words and what the conversation is in the middle of.
import { continuesFrom, coreOf, withoutName } from "@/server/features/brain/text/question";
import { readNames } from "@/server/features/language/names";
import { isSamePhrase } from "@/server/features/language/phrases";
import { tellingTerms } from "@/server/features/language/telling";
import { readWhen } from "@/server/features/language/when/read-when";
import { fold } from "@/server/features/language/words";
import { CANNOT_COME } from "../records/match-bookings";
import { matchTitles } from "../records/match-titles";
import type { Turn } from "../turn";
import { isAQuestion } from "./clauses";
import { readCues } from "./cues";
import { intentOf, intentsByKeyword, wordsBeyond } from "./intents";
import type { Intent } from "./phrases";
import { readPick, withoutPick } from "./pick";
import { type Names, sortDiary } from "./sort-diary";

export interface Clause {
  intent: Intent;
  text: string;
  hasWhen: boolean;
  /** It has a keyword of its intent, and was not sorted by meaning alone. */
  hasKeyword: boolean;
}

/** Where a clause has several, the first stands for it. */
export const COURTESIES: Intent[] = ["goodbye", "thanks", "greeting", "nod"];
/** These are about the business itself. With another subject, they are questions: "where is the pool". */
const OF_THE_BUSINESS: Intent[] = ["hours", "address", "phone", "email", "browse"];
/** Said and not asked, one of their keywords is enough. */
const ALARMS: Intent[] = ["emergency", "complaint", "late"];
/** It stands in for any day or time, so that examples need not name each. */
const SOME_DAY = "on friday";
/** Neither a keyword nor the embedding model heeds a "no". */
const DENIED_ALARM =
  /\b(?:(?:it'?s|it is|this is|i'?m|i am) )?(?:no|not(?: an?)?|isn'?t an?|can'?t) (?:complain\w*|emergency|running late)(?: at all)?\b[ ,]*(?:but )?/gi;
const ASKS_WHEN_OURS = /\b(?:when|what (?:time|day))(?:'?s| is| was) (?:my|our) (.+)/i;
const CHANGE = "^(?:please |(?:can|could) (?:you|i|we) |i (?:want|need) to )?(?:cancel|move)";
const POLITE_END = String.raw`(?: please)?\W*$`;
/** "Cancel the Monday one", without its day. */
const CHANGES_ONE = new RegExp(`${CHANGE}(?: one| it)?(?: to)?${POLITE_END}`);
/** "Move my cut to 11", and what it calls the booking. */
const CHANGES_NAMED = new RegExp(
  String.raw`${CHANGE} (?:my|the) (.+?)(?: to(?: \d{1,2})?)?${POLITE_END}`,
);

function read(turn: Turn, text: string, services: { title: string }[]) {
  const { agent, language } = turn;
  const meant = text.replace(DENIED_ALARM, "") || "ok";
  const core = withoutName(coreOf(meant), agent.name) || meant;
  const { when, hasWhen, restWith } = readWhen(core, turn);
  const rest = restWith("");
  const namesService = (words: string) =>
    !!words && matchTitles(words, services, language).some((it) => it.isAll);
  const beyond = (...intents: Intent[]) =>
    wordsBeyond([...intents, ...COURTESIES], rest, language).join(" ");
  return {
    text,
    core,
    rest,
    hasWhen,
    hasClock: !!(when.time ?? when.from),
    masked: language === "en" && hasWhen ? restWith(SOME_DAY) : core,
    keyworded: intentsByKeyword(meant, language),
    isAsking: isAQuestion(core),
    isAllAbout: (...intents: Intent[]) => !beyond(...intents),
    isAllAboutBooking: !beyond("book", "own_bookings") || namesService(beyond("book")),
    isAService: namesService(rest),
    /** "When is my tour?", where a tour can be booked. */
    isOfOwnService: namesService(ASKS_WHEN_OURS.exec(rest)?.[1] ?? ""),
    changesService: namesService(CHANGES_NAMED.exec(rest)?.[1] ?? ""),
    /** As when it was chosen on the card. */
    isATitle: services.some(({ title }) => isSamePhrase(title, text)),
  };
}
type Reading = ReturnType<typeof read>;

/** Nothing but courtesy, an emoji or a murmur. */
function courtesyIn({ text, core, keyworded, isAsking, isAllAbout }: Reading, { language }: Turn) {
  if (!isAllAbout() || keyworded.some((intent) => !COURTESIES.includes(intent))) return undefined;
  const { length } = core.split(/\s+/);
  if (isAsking && length > 1 && !/^\W*how(?:'s| are| is)\b/i.test(core)) return undefined;
  const isMurmur = length < 3 && tellingTerms(text, language).length === 0;
  return COURTESIES.find((it) => keyworded.includes(it)) ?? (isMurmur ? "nod" : undefined);
}

/** "Friday?" or "what about after 4" means whatever was being spoken of. */
function followUpTo({ state }: Turn, { text, hasClock }: Reading): Intent {
  if (state.subject === "own_bookings") return "own_bookings";
  if (state.subject === "hours" && !(state.booking && hasClock)) return "hours";
  return state.topic && !state.booking && !hasClock && continuesFrom(text) ? "question" : "book";
}

/** While a time is being chosen, a day, a service's name or "change it to Friday" goes on with that. */
function goesOnBooking(intent: Intent | undefined, reading: Reading) {
  const { core, hasWhen, hasClock, isAsking, isAService, isAllAboutBooking, keyworded } = reading;
  if (intent === "own_bookings") return hasWhen && !/\b(?:my|cancel\w*)\b/i.test(core);
  const isOpen =
    !intent || ["question", "book", ...OF_THE_BUSINESS, ...COURTESIES].includes(intent);
  if (!isOpen || keyworded.includes("question") || keyworded.includes("hours")) return false;
  return hasWhen
    ? hasClock || !isAsking || isAllAboutBooking
    : isAService && !isAQuestion(core.replace("?", ""));
}

/** "The later one", or the name of a service that was chosen on the card. */
function isAChoice({ language, state }: Turn, { core, isATitle, keyworded }: Reading) {
  const others = wordsBeyond(["book", "nod"], withoutPick(core), language);
  const isPicking = !!readPick(core) && others.length === 0 && !keyworded.includes("goodbye");
  return !!state.booking && (isATitle || isPicking);
}

/** It names a booking of theirs by its day or service alone, or cannot come to the one just spoken of. */
function changesOwn({ state }: Turn, reading: Reading) {
  const { core, rest, hasWhen, isAllAbout, changesService } = reading;
  if (state.booking) return false;
  return (
    changesService ||
    (hasWhen && CHANGES_ONE.test(rest)) ||
    (!!state.bookingId && CANNOT_COME.test(fold(core)) && isAllAbout("book", "own_bookings"))
  );
}

/** By meaning, except where the words leave no doubt. */
async function nearestIntent({ platform, language }: Turn, reading: Reading) {
  const { masked, isAsking, isAllAboutBooking, keyworded } = reading;
  const only = keyworded.filter((intent) => !COURTESIES.includes(intent)).join();
  if (only === "book" && isAllAboutBooking) return "book";
  const nearest = await intentOf(platform, masked, language);
  const isPlain = !nearest || nearest === "question" || COURTESIES.includes(nearest);
  const alarm = ALARMS.find((intent) => keyworded.includes(intent));
  return isPlain && !isAsking && !keyworded.includes("question") ? (alarm ?? nearest) : nearest;
}

/** Many ways to book or move name a day, so any question with a day comes near to them. */
async function isNearOnlyByItsDay({ platform, language }: Turn, reading: Reading, intent: Intent) {
  const { rest, hasWhen, isAsking, isAllAboutBooking, keyworded } = reading;
  const isOfDiary = intent === "book" || intent === "own_bookings";
  if (!isOfDiary || !hasWhen || isAllAboutBooking || keyworded.includes(intent)) return false;
  if (keyworded.includes("question")) return true;
  return isAsking && (await intentOf(platform, rest, language)) !== intent;
}

async function intentIn(turn: Turn, reading: Reading): Promise<Intent> {
  const { hasWhen, isAsking, isAllAbout, isAllAboutBooking, keyworded } = reading;
  if (isAChoice(turn, reading)) return "book";
  if (reading.isOfOwnService || changesOwn(turn, reading)) return "own_bookings";
  const courtesy = !hasWhen && courtesyIn(reading, turn);
  if (courtesy) return courtesy;

  const intent = await nearestIntent(turn, reading);
  const isOnlyWhen =
    hasWhen && isAllAbout() && keyworded.every((it) => COURTESIES.includes(it) && it !== "goodbye");
  if (isOnlyWhen && intent !== "late") return followUpTo(turn, reading);
  if (turn.state.booking && goesOnBooking(intent, reading)) return "book";
  if (!intent) return hasWhen && isAllAboutBooking ? "book" : "question";
  if (intent === "hours" && reading.hasClock && !keyworded.includes(intent)) return "book";
  if (OF_THE_BUSINESS.includes(intent)) return isAllAbout(intent) ? intent : "question";
  if (COURTESIES.includes(intent)) return isAsking ? "question" : intent;
  return (await isNearOnlyByItsDay(turn, reading, intent)) ? "question" : intent;
}

/** The embedding model knows nobody's name, so a request may show only without it. */
async function intentWithoutNames(turn: Turn, text: string, { services, people }: Names) {
  const { wanted, namesakes, restWith } = readNames(text, people);
  if (wanted.length + namesakes.length === 0) return undefined;
  const unnamed = restWith("someone");
  const reading = read(turn, unnamed, services);
  // "Quiero un corte con Priya el viernes", though no title has those words.
  const isWith = wanted.length > 0 && /\b(?:with|con|avec|bei|com) someone\b/i.test(unnamed);
  const isForATime = isWith && reading.hasWhen && readCues(text).has("wants");
  const intent = await intentIn(turn, reading);
  const isSure = reading.keyworded.includes(intent) || (intent === "book" && reading.hasWhen);
  return isSure && (intent === "book" || intent === "person")
    ? intent
    : isForATime
      ? "book"
      : undefined;
}

export async function sortClause(turn: Turn, text: string, names: Names): Promise<Clause> {
  const reading = read(turn, text, names.services);
  const { hasWhen, keyworded, isATitle, isOfOwnService } = reading;
  const isSettled =
    (isATitle && turn.state.booking && turn.state.subject !== "waitlist") ||
    isOfOwnService ||
    changesOwn(turn, reading);
  const ofDiary =
    !isSettled && !keyworded.some((it) => ALARMS.includes(it)) && sortDiary(turn, text, names);
  if (ofDiary) return { intent: ofDiary, text, hasWhen, hasKeyword: keyworded.includes(ofDiary) };

  const usual = await intentIn(turn, reading);
  const isOpen = usual === "question" || usual === "greeting";
  const intent = (isOpen && (await intentWithoutNames(turn, text, names))) || usual;
  return { intent, text, hasWhen, hasKeyword: keyworded.includes(intent) };
}

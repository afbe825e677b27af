// A question that no skill takes: records answer it first, then taught answers, then documents.
import { consultBrain } from "@/server/features/brain/answer";
import { coreOf, mayFollowUp } from "@/server/features/brain/text/question";
import type { ChatState } from "@/server/features/conversations/tables";
import { tellingTerms } from "@/server/features/language/telling";
import { fold, PRICE } from "@/server/features/language/words";
import type { EventTypeRow } from "@/server/features/scheduling/tables";
import { findTimes } from "./records/find-times";
import { matchTitles } from "./records/match-titles";
import { joinsThings, matchVisit } from "./records/match-visit";
import { offers, readPeople } from "./records/read-people";
import { findProducts, readRecordPassages } from "./records/read-records";
import { readMenu, readServices } from "./records/read-services";
import { taxSentence, termsSentences } from "./say/offers";
import { sayClock, sayDay } from "./say/time";
import { showNamed } from "./skills/show-products";
import { ASKS_FOR_PRICES, ASKS_FOR_SERVICES_ABROAD, introduce, listPrices } from "./tell-menu";
import type { Reply, Turn } from "./turn";
import { readCues } from "./understand/cues";

const ASKS_FOR_LENGTH =
  /how long (?:is|are|does|do|will|would)(?: it| that)?|how long$|\b(?:duration|length)\b(?: of)?|cuanto (?:tiempo )?dura|combien de temps(?: dure)?|wie lange(?: dauert)?|quanto tempo(?: dura)?|कितना समय|كم (?:مده|يستغرق)/;
const ABOUT_BUYING =
  /\b(?:buy|purchase|order|sell|stock|tickets?|left|lasts?|more|comprar|vend\w+|acheter|kaufen|verkauf\w*)\b/g;

/** Those that the question is about, and not about something of theirs, such as their shipping. */
function namedIn<Item extends { title: string }>(turn: Turn, subject: string, items: Item[]) {
  return matchTitles(subject, items, turn.language).flatMap(({ item, isAll }) =>
    isAll ? item : [],
  );
}

/** One service, or several with "and" between them. */
function servicesIn(turn: Turn, subject: string, services: EventTypeRow[]) {
  // "The yoga class" is the class called Yoga.
  const classes = services.filter(({ seats }) => seats);
  const word = classes.length > 0 && readCues(subject).wordsOf("class");
  const ofClass = word ? namedIn(turn, subject.replace(word, ""), classes) : [];
  if (ofClass.length > 0) return ofClass;
  const visit = joinsThings(subject) ? matchVisit(subject, services, turn.language) : [];
  const together = { title: visit.map(({ title }) => title).join(" ") };
  const isOfVisit = visit.length > 1 && namedIn(turn, subject, [together]).length > 0;
  return isOfVisit ? visit : namedIn(turn, subject, services);
}

const beingBooked = ({ state: { booking } }: Turn, services: EventTypeRow[]) =>
  services.filter(
    ({ id }) => id === booking?.eventTypeId || booking?.thenEventTypeIds?.includes(id),
  );

async function sayNextFree(turn: Turn, service: EventTypeRow, staffId?: string) {
  const times = await findTimes(turn, { eventTypeId: service.id, staffId }, {});
  if (!times || times === "unknown") return "";
  const values = { day: sayDay(turn, times.day), time: sayClock(turn, times.clocks[0] ?? "") };
  return turn.t("The next free time is {day} at {time}.", values);
}

async function describe(
  turn: Turn,
  services: EventTypeRow[],
  { isForPrice = true, isForLength = true },
) {
  const people = await readPeople(turn);
  const chosenFor = (service: EventTypeRow) =>
    people.find((it) => it.staffId === turn.state.booking?.staffId && offers(it, service));
  const sentences = services.flatMap((service) =>
    termsSentences(turn, service, { isForPrice, isForLength }, chosenFor(service)),
  );
  if (isForPrice)
    sentences.push(
      ...(await taxSentence(
        turn,
        services.filter(({ price }) => price),
      )),
    );
  const [only] = services.length === 1 ? services : [];
  if (only && isForPrice && isForLength && (await readServices(turn)).includes(only))
    sentences.push(await sayNextFree(turn, only, chosenFor(only)?.staffId));
  const content = sentences.filter(Boolean).join(" ");
  const next: ChatState = { topic: only?.title, subject: people.length > 0 ? "price" : undefined };
  return content ? { content, outcome: "answered" as const, next } : null;
}

/** The brain's answer, with the live records that bear on the question read beside its documents. */
export async function consult(turn: Turn, question: string, topic = turn.state.topic) {
  const { platform, agent, language } = turn;
  const withTopic =
    topic && mayFollowUp(coreOf(question), language) ? `${topic} ${question}` : question;
  const products = await findProducts(turn, withTopic);
  const records = await readRecordPassages(turn, withTopic, products);
  const consulted = await consultBrain(platform, agent, question, { topic, language, records });
  return { ...consulted, products, records };
}

/** Null if nothing answers it. `topic` is what it may lean on. */
export async function answerQuestion(
  turn: Turn,
  question: string,
  topic?: string,
): Promise<Reply | null> {
  const { language } = turn;
  const core = fold(coreOf(question));
  const own = core.replace(ASKS_FOR_LENGTH, "").replace(ABOUT_BUYING, "");
  const terms = tellingTerms(own, language);
  const asks = { isForPrice: terms.includes(PRICE), isForLength: ASKS_FOR_LENGTH.test(core) };
  const isAsking = asks.isForPrice || asks.isForLength;
  const isOfLast = isAsking && terms.every((term) => term === PRICE);
  const subject = isOfLast ? `${topic ?? ""} ${own}` : own;

  const consulted = await consult(turn, question, topic);
  const { builtIn, wasTaught, products } = consulted;
  const isForAll = !wasTaught && ASKS_FOR_PRICES.test(core);
  const prices = isForAll && (await listPrices(turn, builtIn.answered ? 2 : 1));
  if (prices) return prices;

  const { all: allServices } = await readMenu(turn);
  const services =
    isOfLast && !topic ? beingBooked(turn, allServices) : servicesIn(turn, subject, allServices);
  const named = asks.isForLength ? [] : namedIn(turn, subject, products);
  const fromRecords =
    named.length > 0
      ? await showNamed(turn, named)
      : isAsking && (await describe(turn, services, asks));
  // An owner may correct any reply, but a price is always the live one.
  if (fromRecords && (!wasTaught || isAsking)) return fromRecords;

  const { answered, answer: content, sources } = builtIn;
  const next = {
    topic: consulted.topic,
    asked: consulted.isAskingWhich ? ("which" as const) : undefined,
  };
  if (answered) return { content, sources, outcome: "answered", next };
  if (services.length > 0 && !isAsking) return describe(turn, services, {});
  const isForServices = /\bwhat\b.*\b(?:do|offer|services)\W*$/.test(core) && terms.length === 0;
  return isForServices || ASKS_FOR_SERVICES_ABROAD.test(core) ? introduce(turn) : null;
}

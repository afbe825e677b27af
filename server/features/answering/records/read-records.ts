// The live records that may bear on a question. None of them is copied into the brain.
import type { RecordPassage } from "@/server/features/brain/consider";
import { splitIntoPassages } from "@/server/features/brain/text/passages";
import { readPolicies } from "@/server/features/catalog/policies";
import {
  isStillToCome,
  searchProducts,
  type StockedProduct,
} from "@/server/features/catalog/read-products";
import { hasTerm, tellingTerms, tokensOf } from "@/server/features/language/telling";
import { PRICE } from "@/server/features/language/words";
import type { EventTypeRow } from "@/server/features/scheduling/tables";
import { formatMoney } from "@/shared/money/money";
import { nameOfLife, nameOfSessions } from "@/shared/money/pack-words";
import { escapeMarkdown } from "@/shared/text/markdown";
import { priceSentence, termsSentences } from "../say/offers";
import { whoOffersSentence } from "../say/people";
import { sayList } from "../say/time";
import type { Turn } from "../turn";
import { offers, readPeople } from "./read-people";
import { readServices } from "./read-services";

const MOST_TERMS = 12;
const PASSAGES_READ = 4;

const MOST_DESCRIBED = 30;

/** For a model, which must know what can be booked, and with whom, before it asks for times. */
export async function describeServices(turn: Turn): Promise<RecordPassage[]> {
  const people = await readPeople(turn);
  return (await readServices(turn)).slice(0, MOST_DESCRIBED).map((service) => {
    const able = people.filter((person) => offers(person, service));
    const sentences = [
      ...termsSentences(turn, service),
      service.seats && "It is a class, with a timetable.",
      able.length > 0 && whoOffersSentence(turn, [service], able),
    ];
    return { context: [service.title], text: sentences.filter(Boolean).join(" ") };
  });
}

/** A stem can end in a letter that its word lacks: "famili". */
export async function findProducts({ platform, agent, language }: Turn, text: string) {
  const starts = tokensOf(text, language)
    .filter(({ role, term }) => role !== "grammar" && term !== PRICE)
    .map(({ term, word }) => (/^\d/.test(term) ? word : term.replace(/(?<=...)[ies]$/, "")))
    .slice(0, MOST_TERMS);
  return starts.length > 0 ? searchProducts(platform.db, agent.id, starts) : [];
}

function describePack(turn: Turn, { grant, interval }: StockedProduct, services: EventTypeRow[]) {
  if (!grant || interval) return "";
  const covered = services.filter(({ id }) => grant.eventTypeIds.includes(id));
  const titles = covered.map(({ title }) => escapeMarkdown(title));
  const sessions = nameOfSessions(turn.t, grant.credits, sayList(turn, titles, "disjunction"));
  return `${sessions}. ${nameOfLife(turn.t, grant.validDays)}.`;
}

/** Stock is left out: the product's card shows it live. */
function describeProduct(
  turn: Turn,
  product: StockedProduct,
  services: EventTypeRow[],
  isForPrice: boolean,
) {
  const { t, platform } = turn;
  const { description, shippingPrice, locationType, place } = product;
  const options = product.options
    .filter((option) => isStillToCome(option, platform.now()))
    .flatMap(({ label }) => escapeMarkdown(label) || []);
  return [
    description,
    describePack(turn, product, services),
    isForPrice && priceSentence(turn, product),
    shippingPrice.minor > 0 && t("Shipping is {price}.", { price: formatMoney(shippingPrice) }),
    options.length > 0 && t("Choose from: {options}.", { options: options.join("; ") }),
    locationType === "online" && t("It takes place online."),
    locationType === "in_person" &&
      place &&
      t("It takes place at {place}.", { place: escapeMarkdown(place) }),
  ]
    .filter(Boolean)
    .join("\n");
}

const passagesOf = (title: string, text: string): RecordPassage[] =>
  splitIntoPassages(text).map((passage) => ({ context: [title], text: passage.text }));

/** The few passages of products, services and policies that share most words with the question. */
export async function readRecordPassages(turn: Turn, text: string, products: StockedProduct[]) {
  const { platform, agent, language, t } = turn;
  const asked = tellingTerms(text, language);
  const policies = (await readPolicies(platform.db, agent.id)).filter(({ enabled }) => enabled);
  const services = await readServices(turn);
  const all = [
    ...policies.flatMap(({ title, content }) => passagesOf(t(title), content)),
    ...products
      .slice(0, PASSAGES_READ)
      .flatMap((product) =>
        passagesOf(product.title, describeProduct(turn, product, services, asked.includes(PRICE))),
      ),
    ...services.flatMap(({ title, description }) =>
      description ? passagesOf(title, description) : [],
    ),
  ];
  const scored = all.map((passage) => {
    const terms = tellingTerms(`${passage.context.join(" ")} ${passage.text}`, language);
    return { passage, shared: asked.filter((term) => hasTerm(terms, term, language)).length };
  });
  return scored
    .sort((a, b) => b.shared - a.shared)
    .slice(0, PASSAGES_READ)
    .map(({ passage }) => passage);
}

// Accepted offers become event types and products, and accepted changes their prices.
import { eq } from "drizzle-orm";
import type { AgentRow } from "@/server/features/agents/tables";
import { repriceProduct } from "@/server/features/catalog/change-product";
import { readPrice } from "@/server/features/catalog/read-price";
import { writeProduct } from "@/server/features/catalog/save-product";
import {
  createEventType,
  updateEventType,
} from "@/server/features/scheduling/event-types/save-event-type";
import { offerKey } from "@/server/features/sources/business/find-offers";
import type { Member } from "@/server/platform/actor";
import type { Tx } from "@/server/platform/platform";
import { AppError, InvalidField } from "@/shared/contracts/errors";
import type { Acceptance, FoundOffer } from "@/shared/contracts/review";
import { formatMoney, type Money } from "@/shared/money/money";
import { listSold } from "./sold";
import { pagePrices, type StoredChange } from "./tables";

type Offer = Acceptance["offers"][number];

const orFree = (price: Money) => (price.minor > 0 ? price : null);

/** Another feature's refusal says which of many rows it is about. */
async function atField<Result>(field: string, title: string, work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof AppError) || error.status !== 400) throw error;
    throw new InvalidField(`${title}: ${error.message}`, field);
  }
}

async function addProduct(
  tx: Tx,
  actor: Member,
  agentId: string,
  { title, price, currency }: Offer,
) {
  const priceType = readPrice(price, currency).minor > 0 ? "paid" : "free";
  const blank = { description: "", category: "", ctaButton: "", quantityUnlimited: true };
  return writeProduct(tx, actor, "physicalProduct", {
    ...blank,
    agentId,
    title,
    priceType,
    price,
    currency,
  });
}

/** So that its page still finds it after the owner has renamed it. */
async function linkToPage(tx: Tx, { page: { documentId }, key }: FoundOffer, soldId: string) {
  if (!documentId) return;
  const isPage = eq(pagePrices.documentId, documentId);
  const [row] = await tx.select().from(pagePrices).where(isPage);
  const prices = row?.prices.map((each) => (each.key === key ? { ...each, soldId } : each));
  if (prices) await tx.update(pagePrices).set({ prices }).where(isPage);
}

export async function acceptOffers(
  tx: Tx,
  actor: Member,
  agent: AgentRow,
  { offers, found, staffIds }: { offers: Offer[]; found: FoundOffer[]; staffIds: string[] },
) {
  const sold = await listSold(tx, agent.id);
  for (const [at, offer] of offers.entries()) {
    const { kind, title, minutes } = offer;
    const atPrice = <Result>(work: () => Promise<Result>) =>
      atField(`offers.${at}.price`, title, work);
    const price = await atPrice(async () => readPrice(offer.price, offer.currency));
    const key = offerKey(title);
    const twin = sold.find((each) => each.key === key);
    if (twin && (twin.price?.minor ?? 0) !== price.minor) {
      const charged = formatMoney(twin.price ?? { ...price, minor: 0 });
      throw new InvalidField(
        `${twin.title} is already offered at ${charged}. Rename this one, or untick it.`,
        `offers.${at}.title`,
      );
    }
    if (kind === "service" && !minutes)
      throw new InvalidField(`Say how long ${title} takes.`, `offers.${at}.minutes`);

    const offering = offer.offeredBy?.map((place) => staffIds[place]) ?? staffIds;
    if (!offering.every((id) => id !== undefined) || (offering.length === 0 && staffIds.length > 0))
      throw new InvalidField(
        `Choose who offers ${title}, among the people that you accept.`,
        `offers.${at}.offeredBy`,
      );

    const { id } =
      twin ??
      (await atPrice<{ id: string }>(() =>
        kind === "product"
          ? addProduct(tx, actor, agent.id, offer)
          : createEventType(tx, agent, {
              title,
              price: orFree(price),
              meetingDuration: minutes,
              bufferTime: 0,
              locations: ["in_person"],
              staffIds: [...new Set(offering)],
              // Event types are listed oldest first, and so keep the page's order.
              createdAt: new Date(tx.now.getTime() + at),
            }),
      ));
    sold.push({ id, kind, title, key, price });
    const source = found[offer.offerId ?? -1];
    if (source) await linkToPage(tx, source, id);
  }
}

/** Returns the changes that are still undecided. One that was decided before is passed over. */
export async function acceptChanges(
  tx: Tx,
  actor: Member,
  agent: AgentRow,
  waiting: StoredChange[],
  decided: Acceptance["changes"],
) {
  const sold = await listSold(tx, agent.id);
  for (const [at, { changeId, price: typed }] of decided.entries()) {
    const change = waiting.find((each) => each.changeId === changeId);
    const thing = sold.find(({ id }) => id === change?.soldId);
    if (!change || !thing || typed === undefined) continue;
    await atField(`changes.${at}.price`, thing.title, async () => {
      const price = readPrice(typed, (thing.price ?? change.found).currency);
      if (thing.kind === "product") await repriceProduct(tx, actor, thing.id, price);
      else await updateEventType(tx, agent, thing.id, { price: orFree(price) });
    });
  }
  return waiting.filter(({ changeId }) => decided.every((each) => each.changeId !== changeId));
}

// A page's price that differs from what is charged is offered to the owner, and never applied.
import { randomUUID } from "node:crypto";
import { teamNotice } from "@/server/features/agents/events";
import { findAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import { documentRewritten } from "@/server/features/brain/events";
import { isDocument } from "@/server/features/brain/read-documents";
import { documents } from "@/server/features/brain/tables";
import { findInTexts } from "@/server/features/sources/business/find-in-texts";
import { isDollar } from "@/server/features/sources/business/read-amounts";
import { listenTo } from "@/server/platform/jobs/job";
import type { Tx } from "@/server/platform/platform";
import type { FoundOffer, PriceChange, ReviewedPage } from "@/shared/contracts/review";
import { formatMoney, parseMoney } from "@/shared/money/money";
import { asFarAsRead, readDocuments } from "./read-documents";
import { lockReview, saveReview } from "./review-row";
import { listSold, readPagePrices, type Sold, soldAs } from "./sold";
import { pagePrices, type StoredChange } from "./tables";

const MOST_NAMED_IN_A_NOTICE = 3;

/** Those that still differ from what is charged. */
export const presentChanges = (changes: StoredChange[], sold: Sold[]): PriceChange[] =>
  changes.flatMap((change) => {
    const { title, price } = sold.find(({ id }) => id === change.soldId) ?? {};
    const charged = price ?? { ...change.found, minor: 0 };
    return title && charged.minor !== change.found.minor ? { ...change, title, charged } : [];
  });

/** A "$" is whichever dollar the owner charges. Any other currency is no price of this thing. */
function inOurCurrency({ price, currency }: FoundOffer, { price: charged }: Sold) {
  const ours = charged?.currency ?? currency;
  const isSame = ours === currency || Number(price) === 0 || (isDollar(ours) && isDollar(currency));
  return isSame ? parseMoney(price, ours) : null;
}

/** Remembers a page's prices, and returns the changes that they newly call for. */
export async function notePrices(
  tx: Tx,
  agent: AgentRow,
  page: ReviewedPage,
  offers: FoundOffer[],
) {
  const { changes } = await lockReview(tx, agent.id);
  const sold = await listSold(tx, agent.id);
  const earlier = await readPagePrices(tx, [page]);
  const firsts = offers.filter(
    ({ key }, at) => offers.findIndex((each) => each.key === key) === at,
  );

  const moved = firsts.flatMap((offer): StoredChange[] => {
    const was = earlier({ page, key: offer.key });
    const thing = soldAs(sold, offer, was?.soldId);
    const found = thing && was?.price !== offer.price && inOurCurrency(offer, thing);
    const { quote, doubt, image } = offer;
    return found
      ? [{ changeId: randomUUID(), soldId: thing.id, found, quote, page, doubt, image }]
      : [];
  });
  const { documentId } = page;
  if (
    documentId &&
    (await tx.$count(documents, isDocument({ agentId: agent.id, documentId }))) > 0
  ) {
    const prices = firsts.map(({ key, price }) => ({
      key,
      price,
      soldId: earlier({ page, key })?.soldId,
    }));
    await tx
      .insert(pagePrices)
      .values({ documentId, prices })
      .onConflictDoUpdate({ target: pagePrices.documentId, set: { prices } });
  }
  if (moved.length === 0) return [];

  // A page that goes back to the price charged withdraws its own offer, but not another page's.
  const fresh = moved.filter((change) => presentChanges([change], sold).length > 0);
  const isOutdated = ({ soldId, page: its }: StoredChange) =>
    (its.documentId === documentId ? moved : fresh).some((change) => change.soldId === soldId);
  await saveReview(tx, agent, {
    changes: [...changes.filter((each) => !isOutdated(each)), ...fresh],
  });
  return presentChanges(fresh, sold);
}

async function tellOfChanges(tx: Tx, agentId: string, changes: PriceChange[]) {
  const [first] = changes;
  if (!first) return;
  const named = changes
    .slice(0, MOST_NAMED_IN_A_NOTICE)
    .map(
      ({ title, found, charged }) =>
        `${title} is ${formatMoney(found)} there, and you charge ${formatMoney(charged)}.`,
    );
  await tx.record(teamNotice, {
    agentId,
    type: "price",
    key: `price-change:${first.changeId}`,
    title: `${changes.length === 1 ? "A price" : `${changes.length} prices`} changed in ${first.page.title}`,
    message: `${named.join(" ")} Nothing changes until you accept it.`,
  });
}

export const watchPrices = listenTo(documentRewritten, {
  name: "review.watch-prices",
  lane: "imports",
  async run(platform, key) {
    const agent = await findAgent(platform.db, key.agentId);
    if (!agent || (await listSold(platform.db, agent.id)).length === 0) return;
    const [document] = (await readDocuments(platform.db, isDocument(key))).pages;
    if (!document) return;
    const { text, ...page } = document;
    const { offersByPage } = await findInTexts(platform, { pages: [asFarAsRead(document)] });
    await platform.transact(async (tx) => {
      await lockReview(tx, agent.id);
      // It may have gone meanwhile, or changed again, which has queued another look.
      const [now] = (await readDocuments(tx, isDocument(key))).pages;
      if (now?.text === text)
        await tellOfChanges(tx, agent.id, await notePrices(tx, agent, page, offersByPage.flat()));
    });
  },
});

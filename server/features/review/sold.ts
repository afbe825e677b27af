// What an agent sells, whether it is booked or bought, and which offer on a page each of those is.
import { eq, inArray } from "drizzle-orm";
import { products } from "@/server/features/catalog/tables";
import { listEventTypes } from "@/server/features/scheduling/diary/event-types";
import { offerKey } from "@/server/features/sources/business/find-offers";
import type { Db } from "@/server/platform/database/database";
import type { FoundOffer, OfferKind, ReviewedPage } from "@/shared/contracts/review";
import type { Money } from "@/shared/money/money";
import { pagePrices } from "./tables";

export interface Sold {
  id: string;
  kind: OfferKind;
  title: string;
  key: string;
  /** Null for a free service. */
  price: Money | null;
}

export async function listSold(db: Db, agentId: string): Promise<Sold[]> {
  const services = await listEventTypes(db, agentId);
  const goods = await db
    .select({ id: products.id, title: products.title, price: products.price })
    .from(products)
    .where(eq(products.agentId, agentId));
  return [
    ...services.map(({ id, title, price }) => ({ id, title, price, kind: "service" as const })),
    ...goods.map((product) => ({ ...product, kind: "product" as const })),
  ].map((each) => ({ ...each, key: offerKey(each.title) }));
}

export async function readPagePrices(db: Db, pages: ReviewedPage[]) {
  const ids = pages.flatMap(({ documentId }) => documentId ?? []);
  const rows = await db.select().from(pagePrices).where(inArray(pagePrices.documentId, ids));
  return ({ page, key }: Pick<FoundOffer, "page" | "key">) =>
    rows
      .find(({ documentId }) => documentId === page.documentId)
      ?.prices.find((each) => each.key === key);
}

/** What it was accepted as, or else what has its name. */
export const soldAs = (sold: Sold[], { key }: FoundOffer, soldId?: string) =>
  sold.find(({ id }) => id === soldId) ?? sold.find((each) => each.key === key);

// Each kind of card, as words, choices or a link.
import { findProduct } from "@/server/features/catalog/read-products";
import { findOrder, pathOfOrder } from "@/server/features/orders/find-order";
import type { Platform } from "@/server/platform/platform";
import type { Card } from "@/shared/contracts/conversations/cards";
import { AppError } from "@/shared/contracts/errors";
import { formatMoney } from "@/shared/money/money";
import type { Correspondent } from "../correspondent";
import { offerReminder, renderBookings } from "./bookings";
import { ON_THE_PAGE, type Rendered } from "./choice";
import { type Desk, openDesk } from "./desk";
import { renderTimes, renderTimetable } from "./times";

const MOST_PRODUCTS = 8;

async function renderProducts({ platform }: Desk, productIds: string[]): Promise<Rendered> {
  const lines = [];
  // The words before a single product have named it.
  for (const id of productIds.length > 1 ? productIds.slice(0, MOST_PRODUCTS) : []) {
    const product = (await findProduct(platform.db, id))?.product;
    if (product) lines.push(`- ${product.title}: ${formatMoney(product.price)}`);
  }
  return { lines, needsPage: true };
}

async function renderOrder(desk: Desk, orderId: string): Promise<Rendered> {
  const order = await findOrder(desk.platform.db, orderId);
  if (!order) return {};
  const choices = order.bookingId ? await offerReminder(desk, order.bookingId) : [];
  return { choices, path: pathOfOrder(desk.platform.secrets, order) };
}

async function render(desk: Desk, card: Card): Promise<Rendered> {
  switch (card.kind) {
    case "lead":
      return {};
    case "choices":
      return { choices: card.choices.map((label) => ({ label, action: { kind: "say" } })) };
    case "times":
      return renderTimes(desk, card);
    case "timetable":
      return renderTimetable(desk, card);
    case "bookings":
      return renderBookings(desk, card);
    case "products":
      return renderProducts(desk, card.productIds);
    case "order":
      return renderOrder(desk, card.orderId);
    case "orders":
    case "waitlist":
    case "credits":
    case "membership":
      return ON_THE_PAGE;
  }
}

/** A message has one set of choices, so of several cards the last to have any gives them. */
export async function renderCards(platform: Platform, who: Correspondent, cards: Card[]) {
  const desk = openDesk(platform, who);
  const all: Rendered[] = [];
  for (const card of cards) {
    // The page explains a refusal, and tries again later.
    const rendered = await render(desk, card).catch((error: unknown) => {
      if (error instanceof AppError) return ON_THE_PAGE;
      throw error;
    });
    all.push(rendered);
  }
  const withChoices = all.filter(({ choices }) => choices?.length);
  return {
    lines: all.flatMap(({ lines }) => lines ?? []),
    choices: withChoices.at(-1)?.choices ?? [],
    path: all.find(({ path }) => path)?.path,
    needsPage: withChoices.length > 1 || all.some(({ needsPage }) => needsPage),
  };
}

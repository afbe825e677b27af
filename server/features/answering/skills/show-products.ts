import { z } from "zod";
import { listProducts } from "@/server/features/catalog/read-products";
import type { ProductRow } from "@/server/features/catalog/tables";
import { matchTitles } from "../records/match-titles";
import { findProducts } from "../records/read-records";
import { readServices } from "../records/read-services";
import { bookableSentence, priceSentence, taxSentence } from "../say/offers";
import { defineSkill } from "../skill";
import type { Reply, Turn } from "../turn";

const MOST_LISTED = 500;
const MOST_NAMED = 6;

/** A model may repeat only the amounts that it was given, so the prices are also in the words. */
export async function showNamed(turn: Turn, products: ProductRow[]): Promise<Reply> {
  const shown = products.slice(0, MOST_NAMED);
  const prices = shown.map((product) => priceSentence(turn, product));
  const priced = shown.filter(({ price }) => price.minor > 0);
  return {
    content: [...prices, ...(await taxSentence(turn, priced))].join(" "),
    outcome: "answered",
    cards: [{ kind: "products", productIds: shown.map(({ id }) => id) }],
    next: { topic: shown.length === 1 ? shown[0]?.title : undefined },
  };
}

async function showAll(turn: Turn): Promise<Reply | null> {
  const { platform, agent, t } = turn;
  const { rows } = await listProducts(
    platform.db,
    agent.id,
    { limit: MOST_LISTED },
    { onSale: true },
  );
  if (rows.length === 0) return null;
  const bookable = bookableSentence(turn, await readServices(turn));
  return {
    content: bookable ? `${bookable} ${t("We also sell these.")}` : t("Here's what we have."),
    outcome: "answered",
    cards: [{ kind: "products", productIds: rows.map(({ id }) => id) }],
  };
}

export default defineSkill({
  name: "show_products",
  description:
    "Show live cards, with price, stock and a way to buy, when the visitor asks what is for sale or what something costs.",
  input: z.object({
    about: z.string().max(500).describe("The product that they mean. Empty to show everything."),
  }),

  take: ({ intent }) => (intent === "browse" ? { about: "" } : null),

  async run(turn, { about }) {
    if (!about.trim()) return showAll(turn);
    const named = matchTitles(about, await findProducts(turn, about), turn.language);
    return named.length > 0
      ? showNamed(
          turn,
          named.map(({ item }) => item),
        )
      : null;
  },
});

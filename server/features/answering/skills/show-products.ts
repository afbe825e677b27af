import { z } from "zod";
import { wordingOf } from "@/server/features/agents/language";
import { termsOf } from "@/server/features/brain/text/words";
import { listProducts, priceSentence } from "@/server/features/catalog/read-products";
import type { ProductRow } from "@/server/features/catalog/tables";
import { defineSkill } from "../skill";

const MOST_SEARCHED = 500;
const MOST_SHOWN = 6;

const ASKS_FOR_ALL =
  /\bwhat (?:else )?(?:do|can) (?:you|i) (?:sell|buy|order)\b(?! (?:for|with|in|at|to)\b)|\b(?:show|see|list|browse|what are|any) (?:me |all |of )*(?:your |the )?(?:products|merch|merchandise)\b|\bwhat(?:'s| is) (?:for|on) sale\b/i;
const ASKS_FOR_ONE =
  /\b(?:how much|price|prices|cost|costs|buy|purchase|sell|in stock|tickets?|(?:to|i) order)\b/i;
/** These are about a price too, but not the product's own. */
const ASKS_ABOUT_TERMS = /\b(?:refund\w*|cancel\w*|return\w*|ship\w*|deliver\w*|postage)\b/i;

export default defineSkill({
  name: "show_products",
  description:
    "Show live cards, with price, stock and a way to buy, when the visitor asks what is for sale or what something costs.",
  input: z.object({
    about: z.string().describe("The product that they mean. Empty to show everything."),
  }),

  recognise({ question }) {
    if (ASKS_FOR_ALL.test(question)) return { about: "" };
    return ASKS_FOR_ONE.test(question) && !ASKS_ABOUT_TERMS.test(question)
      ? { about: question }
      : null;
  },

  async run({ platform, agent }, { about }) {
    const { rows } = await listProducts(
      platform.db,
      agent.id,
      { limit: MOST_SEARCHED },
      { onSale: true },
    );
    const asked = new Set(termsOf(about));
    const scoreOf = ({ title, category }: ProductRow) =>
      new Set(termsOf(`${title} ${category}`).filter((term) => asked.has(term))).size;
    const best = Math.max(about.trim() ? 1 : 0, ...rows.map(scoreOf));
    const found = rows
      .filter((product) => scoreOf(product) === best)
      .slice(0, about ? MOST_SHOWN : undefined);
    if (found.length === 0) return null;

    // A model may repeat only the amounts that it was given, so the prices are also in the words.
    const content = about
      ? found.map(priceSentence).join(" ")
      : wordingOf(agent).t("Here's what we have.");
    return {
      content,
      outcome: "answered",
      cards: [{ kind: "products", productIds: found.map(({ id }) => id) }],
    };
  },
});

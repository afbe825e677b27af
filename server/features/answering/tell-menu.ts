// Questions about all that a business offers, which name nothing in particular.
import { listProducts } from "@/server/features/catalog/read-products";
import { anyOf } from "@/server/features/language/words";
import { escapeMarkdown } from "@/shared/text/markdown";
import { readMenu, readServices } from "./records/read-services";
import { bookableSentence, priceSentence, taxSentence, termsSentences } from "./say/offers";
import type { Reply, Turn } from "./turn";

const MOST_LISTED = 12;

const whole = (phrases: string) => new RegExp(String.raw`^\W*${anyOf(phrases)}\W*$`);

/** These are patterns over folded text. */
export const ASKS_FOR_PRICES = whole(String.raw`
  (?:(?:what(?: are|'?s| is)|(?:can|could) i (?:see|get|have)|send(?: me)?|show me|do (?:you|u) have) )?(?:(?:your|ur|the|an?) )?(?:prices|price ?list|pricing|rates)(?:,? (?:please|pls))?
  | (?:(?:cuales|que) (?:son )?)?(?:(?:los|las|tus|sus|vuestr[oa]s) )?(?:lista de )?(?:precios|tarifas)(?: tien\w+| teneis)?
  | (?:quels sont )?(?:(?:vos|les) )?(?:prix|tarifs) | (?:wie sind )?(?:(?:die|eure|ihre) )?(?:preise|preisliste)
  | (?:quais sao )?(?:os )?(?:tabela de )?precos`);
export const ASKS_FOR_SERVICES_ABROAD = whole(String.raw`
  que (?:servicios(?: (?:ofrec|tien|ten|hac)\w+)?|ofrec\w+) | quel(?:le)?s (?:services|prestations) proposez.vous
  | was biete[nt] (?:sie|ihr) an | (?:que|quais) servicos(?: voces?)?(?: (?:oferece|tem|faz)\w*)?`);

/** "What do you do?", where no document says so in as many words. */
export async function introduce(turn: Turn): Promise<Reply | null> {
  const content = [escapeMarkdown(turn.agent.bio), bookableSentence(turn, await readServices(turn))]
    .filter(Boolean)
    .join(" ");
  return content ? { content, outcome: "answered" } : null;
}

/** The live prices. With fewer than `least` priced services, a document is likely to say more. */
export async function listPrices(turn: Turn, least: number): Promise<Reply | null> {
  const { all, bookable } = await readMenu(turn);
  const services = all.filter(({ price }) => price);
  if (services.length < least) return null;
  const page = { limit: MOST_LISTED };
  const { rows } = await listProducts(turn.platform.db, turn.agent.id, page, { onSale: true });
  const prices = [
    ...services.flatMap((service) => termsSentences(turn, service, { isForLength: false })),
    ...rows.map((product) => priceSentence(turn, product)),
  ];
  const list = prices.slice(0, MOST_LISTED).map((sentence) => `- ${sentence}`);
  return {
    content: [list.join("\n"), ...(await taxSentence(turn, [...services, ...rows]))].join("\n\n"),
    outcome: "answered",
    // The card has the services that the list has no room for.
    cards: bookable.length > MOST_LISTED ? [{ kind: "times" }] : [],
  };
}

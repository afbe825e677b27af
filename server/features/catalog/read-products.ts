import { and, eq, inArray, sql, type SQLWrapper } from "drizzle-orm";
import { mayReach } from "@/server/features/agents/find-agent";
import { agents } from "@/server/features/agents/tables";
import type { Actor } from "@/server/platform/actor";
import { prepared } from "@/server/platform/database/prepared";
import type { Db } from "@/server/platform/database/database";
import { newestFirst, type PageRequest } from "@/server/platform/database/paging";
import { notFound } from "@/shared/contracts/errors";
import { listOptions } from "./stock";
import { type OptionRow, productOptions, type ProductRow, products } from "./tables";

export interface StockedProduct extends ProductRow {
  options: OptionRow[];
}

async function withOptions(db: Db, rows: ProductRow[]): Promise<StockedProduct[]> {
  const ids = rows.map(({ id }) => id);
  const options = await listOptions(db, inArray(productOptions.productId, ids));
  return rows.map((product) => ({
    ...product,
    options: options.filter(({ productId }) => productId === product.id),
  }));
}

export async function findProduct(db: Db, productId: string) {
  const [found] = await db
    .select()
    .from(products)
    .innerJoin(agents, eq(agents.id, products.agentId))
    .where(eq(products.id, productId));
  const [product] = await withOptions(db, found ? [found.products] : []);
  return found && product && { agent: found.agents, product };
}

export async function requireProduct(db: Db, actor: Actor, productId: string) {
  const found = await findProduct(db, productId);
  if (!found || !mayReach(actor, found.agent)) throw notFound("product");
  return found;
}

export async function listProducts(
  db: Db,
  agentId: string,
  request: PageRequest,
  { onSale = false } = {},
) {
  const page = newestFirst(products.createdAt, products.id, request);
  const rows = await db
    .select()
    .from(products)
    .where(
      and(
        eq(products.agentId, agentId),
        onSale ? eq(products.isPaused, false) : undefined,
        page.where,
      ),
    )
    .orderBy(...page.order)
    .limit(page.limit);
  return page.toPage(await withOptions(db, rows), (product) => [product.createdAt, product.id]);
}

export const isStillToCome = ({ startsAt }: OptionRow, now: Date) => !startsAt || startsAt > now;

export function presentToTeam(product: StockedProduct) {
  const { options, download } = product;
  return {
    ...product,
    productId: product.id,
    priceType: product.price.minor > 0 ? ("paid" as const) : ("free" as const),
    checkOutCustomerDetails: product.questions,
    quantity: options.some(({ stock }) => stock === null)
      ? null
      : options.reduce((sum, { stock }) => sum + (stock ?? 0), 0),
    held: options.reduce((sum, { held }) => sum + held, 0),
    options: options.map(({ id, label, stock, held, startsAt, endsAt }) => ({
      optionId: id,
      label,
      quantity: stock,
      held,
      start: startsAt,
      end: endsAt,
    })),
    address: product.place,
    fileName: download && "name" in download ? download.name : null,
    fileUrl: download && "url" in download ? download.url : null,
    createdDate: product.createdAt,
  };
}

/** Past dates and the joining link are left out. The contract's output drops the rest that is private. */
export const presentToPublic = (product: StockedProduct, now: Date) =>
  presentToTeam({
    ...product,
    options: product.options.filter((option) => isStillToCome(option, now)),
    place: product.locationType === "in_person" ? product.place : null,
  });

const ACCENTED = "áàâäãéèêëíìîïóòôöõúùûüçñ";
const UNACCENTED = "aaaaaeeeeiiiiooooouuuucn";
const MOST_FOUND = 40;

const searching = prepared("search_products", (db) => {
  const hitsIn = (text: SQLWrapper) =>
    sql`(select count(*) from jsonb_array_elements_text(${sql.placeholder("starts")}::text::jsonb) as start
      where strpos(translate(lower(${text}), ${ACCENTED}, ${UNACCENTED}), start) > 0)`;
  const hits = sql`3 * ${hitsIn(sql`${products.title} || ' ' || ${products.category}`)} + ${hitsIn(products.description)}`;
  const isOnSale = and(
    eq(products.agentId, sql.placeholder("agentId")),
    eq(products.isPaused, false),
  );
  return db
    .select()
    .from(products)
    .where(and(isOnSale, sql`${hits} > 0`))
    .orderBy(sql`${hits} desc`, sql`length(${products.title})`, products.id)
    .limit(MOST_FOUND);
});

/** The products on sale that have most of these word starts, wherever they come in the catalogue. */
export async function searchProducts(db: Db, agentId: string, starts: string[]) {
  const rows = await searching(db).execute({ agentId, starts: JSON.stringify(starts) });
  return rows.length > 0 ? withOptions(db, rows) : [];
}

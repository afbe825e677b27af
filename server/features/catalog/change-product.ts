import { eq } from "drizzle-orm";
import { assertChargeable } from "@/server/features/payments/methods";
import type { Member } from "@/server/platform/actor";
import type { Tx } from "@/server/platform/platform";
import { invalidInput, notFound } from "@/shared/contracts/errors";
import type { Money } from "@/shared/money/money";
import { announceChange, filesReleased } from "./events";
import { requireProduct } from "./read-products";
import { assertNobodyIsComing, fileKeyOf, lockOptions, removeOptions } from "./save-product";
import { products } from "./tables";

export async function pauseProduct(
  tx: Tx,
  actor: Member,
  { productId, isPaused }: { productId: string; isPaused: boolean },
) {
  const { agent } = await requireProduct(tx, actor, productId);
  await tx.update(products).set({ isPaused }).where(eq(products.id, productId));
  await announceChange(tx, agent, productId);
}

export async function repriceProduct(tx: Tx, actor: Member, productId: string, price: Money) {
  const { agent, product } = await requireProduct(tx, actor, productId);
  if (product.type === "membership" && price.minor === 0)
    throw invalidInput("A membership needs a price.");
  const minor = price.minor + product.shippingPrice.minor;
  await assertChargeable(tx, agent.teamId, { ...price, minor });
  await tx.update(products).set({ price }).where(eq(products.id, productId));
  await announceChange(tx, agent, productId);
}

export async function deleteProduct(tx: Tx, actor: Member, { productId }: { productId: string }) {
  const { agent, product } = await requireProduct(tx, actor, productId);
  const options = await lockOptions(tx, productId);
  for (const option of options) assertNobodyIsComing(option, tx.now);
  await removeOptions(tx, options);
  await tx.delete(products).where(eq(products.id, productId));
  await announceChange(tx, agent, productId);
  await tx.record(filesReleased, { images: product.images, fileKey: fileKeyOf(product.download) });
}

/** The caller deals with the date's orders. */
export async function removeEventDate(
  tx: Tx,
  actor: Member,
  { productId, optionId }: { productId: string; optionId: string },
) {
  const { agent, product } = await requireProduct(tx, actor, productId);
  if (!product.options.some(({ id, startsAt }) => id === optionId && startsAt))
    throw notFound("date");
  await removeOptions(tx, [{ id: optionId }]);
  await announceChange(tx, agent, productId);
}

import { and, eq, gte, isNull, or, sql } from "drizzle-orm";
import type { Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/errors";
import { productOptions } from "./tables";

const { id, stock, taken } = productOptions;

const move = (tx: Tx, quantity: number) =>
  tx
    .update(productOptions)
    .set({ stock: sql`${stock} - ${quantity}`, taken: sql`${taken} + ${quantity}` });

/** The condition is what stops two buyers from sharing the last one. */
export async function takeStock(tx: Tx, optionId: string, quantity: number) {
  const [option] = await move(tx, quantity)
    .where(and(eq(id, optionId), or(isNull(stock), gte(stock, quantity))))
    .returning();
  if (option) return;
  const [current] = await tx.select({ stock }).from(productOptions).where(eq(id, optionId));
  throw new AppError(
    409,
    "sold_out",
    current?.stock ? `Only ${current.stock} left.` : "Sorry, that is sold out.",
  );
}

export const returnStock = (tx: Tx, optionId: string, quantity: number) =>
  move(tx, -quantity).where(eq(id, optionId));

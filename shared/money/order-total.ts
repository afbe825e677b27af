/** All amounts are whole minor units of one currency. */
interface Basket {
  unitPrice: number;
  quantity: number;
  shipping: number;
  discount?: { percentOff: number | null; amountOff: number | null };
}

/** A discount comes off the goods, never off shipping, and never takes them below nothing. */
export function totalOf({ unitPrice, quantity, shipping, discount }: Basket) {
  const goods = unitPrice * quantity;
  const wanted = discount?.amountOff ?? Math.round((goods * (discount?.percentOff ?? 0)) / 100);
  const off = Math.min(goods, wanted);
  return { unitPrice, shipping, discount: off, total: goods - off + shipping };
}

/** Prices include tax; this is the part of a total that is tax. */
export const taxIncluded = (total: number, ratePercent: number) =>
  Math.round((total * ratePercent) / (100 + ratePercent));

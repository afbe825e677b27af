import { and, desc, eq, gt, gte, isNotNull, sql, sum } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Db } from "@/server/platform/database/database";
import { dayAt, instantAt, toIsoDate } from "@/shared/booking/time";
import type { Income } from "@/shared/contracts/orders";
import { presentOrder } from "../find-order";
import { orders } from "../tables";

interface Period {
  teamId: string;
  agentId?: string;
  timezone: string;
  days: number;
}

/** A sale counts on the day that it was paid, and a refund on the day that it was made. */
export async function readIncome(db: Db, now: Date, { teamId, agentId, timezone, days }: Period) {
  const firstDay = dayAt(now.getTime(), timezone) - days + 1;
  const from = new Date(instantAt(firstDay, "00:00", timezone));
  const isSale = and(
    eq(orders.teamId, teamId),
    agentId ? eq(orders.agentId, agentId) : undefined,
    isNotNull(orders.paidAt),
    gt(orders.total, 0),
  );
  const totals = new Map<string, Income["days"][number]>();

  async function add(field: "sales" | "refunds", at: PgColumn) {
    // Every zone's days begin on a quarter hour, so the database need not know the zone's name.
    const quarter = sql`floor(extract(epoch from ${at}) / 900)`.mapWith(Number);
    const rows = await db
      .select({ quarter, currency: orders.currency, total: sum(orders.total).mapWith(Number) })
      .from(orders)
      .where(and(isSale, gte(at, from)))
      .groupBy(quarter, orders.currency);
    for (const { currency, total, ...row } of rows) {
      const date = toIsoDate(dayAt(row.quarter * 900_000, timezone));
      const day = totals.get(`${date} ${currency}`) ?? { date, currency, sales: 0, refunds: 0 };
      totals.set(`${date} ${currency}`, { ...day, [field]: day[field] + total });
    }
  }
  await add("sales", orders.paidAt);
  await add("refunds", orders.refundedAt);

  const latest = await db
    .select()
    .from(orders)
    .where(and(isSale, gte(orders.paidAt, from)))
    .orderBy(desc(orders.paidAt))
    .limit(100);
  return {
    days: [...totals.values()].sort((a, b) => a.date.localeCompare(b.date)),
    transactions: latest.map(presentOrder),
  };
}

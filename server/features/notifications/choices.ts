import { eq, sql } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import { prepared } from "@/server/platform/database/prepared";
import type { Tx } from "@/server/platform/platform";
import {
  type Choices,
  notificationTypeSchema,
} from "@/shared/contracts/notifications/notifications";
import { notificationChoices } from "./tables";

const DEFAULTS: Choices = {
  desktop: notificationTypeSchema.options,
  phone: notificationTypeSchema.options,
  // Those that cost a business money, or keep someone waiting, for as long as nobody notices.
  mail: ["calendar", "payment", "plan", "price", "support", "webhook"],
};

const choicesOf = prepared("find_choices", (db) =>
  db
    .select()
    .from(notificationChoices)
    .where(eq(notificationChoices.accountId, sql.placeholder("accountId"))),
);

export async function readChoices(db: Db, accountId: string): Promise<Choices> {
  const [own] = await choicesOf(db).execute({ accountId });
  return { ...DEFAULTS, ...own?.choices };
}

export async function saveChoices(tx: Tx, accountId: string, choices: Partial<Choices>) {
  await tx
    .insert(notificationChoices)
    .values({ accountId, choices })
    .onConflictDoUpdate({
      target: notificationChoices.accountId,
      set: { choices: sql`${notificationChoices.choices} || excluded.choices` },
    });
  return readChoices(tx, accountId);
}

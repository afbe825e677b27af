import { createHash } from "node:crypto";
import { and, eq, lte, sql } from "drizzle-orm";
import { accountNotice, accountNoticeSeen } from "@/server/features/accounts/account-notice";
import { accounts } from "@/server/features/accounts/tables";
import { listenTo } from "@/server/platform/jobs/job";
import { rooms } from "@/server/platform/live/live";
import { deliver } from "../deliver";
import { notifications } from "../tables";

/** The table's unique key takes in an agent, so without one the id stands for the subject. */
const idOf = (accountId: string, key: string) =>
  createHash("sha256")
    .update(`${accountId}:${key}`)
    .digest("hex")
    .replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");

export default [
  listenTo(accountNotice, {
    name: "notifications.account-notice",
    lane: "quick",
    run: ({ transact }, { accountId, key, ...notice }) =>
      transact(async (tx) => {
        const [account] = await tx.select().from(accounts).where(eq(accounts.id, accountId));
        if (!account) return;
        const fields = { ...notice, subject: key, unread: true, createdAt: tx.now };
        const [stored] = await tx
          .insert(notifications)
          .values({
            ...fields,
            id: idOf(accountId, key),
            accountId,
            teamId: account.personalTeamId,
          })
          .onConflictDoUpdate({
            target: notifications.id,
            set: fields,
            setWhere: sql`${notifications.version} < excluded.version`,
          })
          .returning();
        if (stored) await deliver(tx, stored, null);
      }),
  }),

  listenTo(accountNoticeSeen, {
    name: "notifications.account-notice-seen",
    lane: "quick",
    run: ({ transact }, { accountId, key, version }) =>
      transact(async (tx) => {
        await tx
          .update(notifications)
          .set({ unread: false })
          .where(
            and(eq(notifications.id, idOf(accountId, key)), lte(notifications.version, version)),
          );
        tx.tell(rooms.person(accountId), "notificationsRead", {});
      }),
  }),
];

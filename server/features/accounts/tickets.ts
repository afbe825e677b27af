import { and, eq, gt, inArray, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Tx } from "@/server/platform/platform";
import { hashToken, randomToken } from "@/server/platform/secrets";
import { tickets } from "./tables";

interface TicketKind<Payload> {
  purpose: string;
  validMinutes: number;
  payload: z.ZodType<Payload>;
}

/** A kind of unguessable, expiring secret, which stands for a payload kept on the server. */
export function defineTicket<Payload extends object>({
  purpose,
  validMinutes,
  payload,
}: TicketKind<Payload>) {
  const isValid = (tx: Tx, secret: string) =>
    and(
      eq(tickets.hash, hashToken(secret)),
      eq(tickets.purpose, purpose),
      gt(tickets.expiresAt, tx.now),
    );

  return {
    async issue(tx: Tx, value: Payload) {
      const secret = randomToken();
      const expiresAt = new Date(tx.now.getTime() + validMinutes * 60_000);
      await tx
        .insert(tickets)
        .values({ hash: hashToken(secret), purpose, payload: value, expiresAt });
      return secret;
    },

    /** For a ticket that works once. */
    async spend(tx: Tx, secret: string) {
      const [ticket] = await tx.delete(tickets).where(isValid(tx, secret)).returning();
      return ticket && payload.parse(ticket.payload);
    },

    /** For a ticket that works until it expires. */
    async read(tx: Tx, secret: string) {
      const [ticket] = await tx.select().from(tickets).where(isValid(tx, secret));
      return ticket && payload.parse(ticket.payload);
    },
  };
}

/** Ends every link whose payload names one of these things. */
export async function revokeTickets(tx: Tx, field: string, values: string[]) {
  await tx.delete(tickets).where(inArray(sql`${tickets.payload} ->> ${field}::text`, values));
}

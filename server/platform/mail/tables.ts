import { pgTable, text } from "drizzle-orm/pg-core";
import { instant, primaryId } from "../database/columns";

/** A row lasts until its mail is sent. */
export const pendingMails = pgTable("pending_mails", {
  id: primaryId(),
  /** Sealed, since a mail may hold a sign-in link. */
  sealedMail: text().notNull(),
  /** Whom it is about, for erasure. */
  tags: text().array().notNull().default([]),
  createdAt: instant().notNull(),
});

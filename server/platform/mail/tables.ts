import { pgTable, text } from "drizzle-orm/pg-core";
import { instant, primaryId } from "../database/columns";

/** A row lasts until its mail is sent. */
export const pendingMails = pgTable("pending_mails", {
  id: primaryId(),
  /** Sealed, since a mail may hold a sign-in link. */
  sealedMail: text().notNull(),
  createdAt: instant().notNull(),
});

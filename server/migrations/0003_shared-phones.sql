ALTER TABLE "leads" DROP CONSTRAINT "one_lead_a_phone";--> statement-breakpoint
ALTER TABLE "bookings" ADD COLUMN "visitor_id" uuid;--> statement-breakpoint
ALTER TABLE "diaries" ADD COLUMN "feed_reset" jsonb;--> statement-breakpoint
CREATE UNIQUE INDEX "one_lead_a_bare_phone" ON "leads" USING btree ("agent_id","phone_key") WHERE "leads"."email" is null;--> statement-breakpoint
CREATE INDEX "leads_agent_id_phone_key_index" ON "leads" USING btree ("agent_id","phone_key");
ALTER TABLE "bookings" ADD COLUMN "confirm_by" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "bookings" ADD COLUMN "confirmed_as_id" uuid;--> statement-breakpoint
CREATE TABLE "channel_arrivals" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"identity_id" uuid NOT NULL,
	"sealed_event" text NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"tries" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "channel_connections" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"account_id" text NOT NULL,
	"label" text NOT NULL,
	"sealed_settings" text,
	"progress" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"is_drafted" boolean NOT NULL,
	"fault" text,
	"connected_at" timestamp (3) with time zone NOT NULL,
	"verified_at" timestamp (3) with time zone,
	"last_heard_at" timestamp (3) with time zone,
	CONSTRAINT "one_connection_an_account" UNIQUE("agent_id","kind","account_id")
);
--> statement-breakpoint
CREATE TABLE "channel_identities" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"connection_id" uuid NOT NULL,
	"address" text NOT NULL,
	"email" text,
	"phone" text,
	"conversation_id" uuid,
	"token_id" uuid,
	"memory" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"last_wrote_at" timestamp (3) with time zone,
	"prepared_seq" integer DEFAULT 0 NOT NULL,
	"awaited" jsonb,
	"draft" jsonb,
	CONSTRAINT "channel_identities_conversationId_unique" UNIQUE("conversation_id"),
	CONSTRAINT "one_identity_an_address" UNIQUE("connection_id","address")
);
--> statement-breakpoint
CREATE TABLE "channel_opt_outs" (
	"connection_id" uuid NOT NULL,
	"address_hash" text NOT NULL,
	CONSTRAINT "channel_opt_outs_connection_id_address_hash_pk" PRIMARY KEY("connection_id","address_hash")
);
--> statement-breakpoint
CREATE TABLE "channel_reminders" (
	"booking_id" uuid PRIMARY KEY NOT NULL,
	"identity_id" uuid NOT NULL,
	"asked_at" timestamp (3) with time zone NOT NULL,
	"reminded_of" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "channel_seen_events" (
	"connection_id" uuid NOT NULL,
	"id_hash" text NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "channel_seen_events_connection_id_id_hash_pk" PRIMARY KEY("connection_id","id_hash")
);
--> statement-breakpoint
CREATE TABLE "channel_sends" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"identity_id" uuid NOT NULL,
	"seq" integer NOT NULL,
	"position" integer NOT NULL,
	"sealed_part" text NOT NULL,
	"choices" jsonb,
	"state" text DEFAULT 'waiting' NOT NULL,
	"cause" text,
	"provider_id" text,
	"tries" integer DEFAULT 0 NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "one_send_a_part" UNIQUE("identity_id","seq","position")
);
--> statement-breakpoint
CREATE TABLE "attachment_files" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"conversation_id" uuid,
	"is_attached" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "channel" text;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "attachments" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "via" jsonb;--> statement-breakpoint
ALTER TABLE "channel_arrivals" ADD CONSTRAINT "channel_arrivals_identity_id_channel_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."channel_identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channel_connections" ADD CONSTRAINT "channel_connections_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channel_identities" ADD CONSTRAINT "channel_identities_connection_id_channel_connections_id_fk" FOREIGN KEY ("connection_id") REFERENCES "public"."channel_connections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channel_identities" ADD CONSTRAINT "channel_identities_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channel_identities" ADD CONSTRAINT "channel_identities_token_id_tokens_id_fk" FOREIGN KEY ("token_id") REFERENCES "public"."tokens"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channel_opt_outs" ADD CONSTRAINT "channel_opt_outs_connection_id_channel_connections_id_fk" FOREIGN KEY ("connection_id") REFERENCES "public"."channel_connections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channel_reminders" ADD CONSTRAINT "channel_reminders_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channel_reminders" ADD CONSTRAINT "channel_reminders_identity_id_channel_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."channel_identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channel_seen_events" ADD CONSTRAINT "channel_seen_events_connection_id_channel_connections_id_fk" FOREIGN KEY ("connection_id") REFERENCES "public"."channel_connections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channel_sends" ADD CONSTRAINT "channel_sends_identity_id_channel_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."channel_identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attachment_files" ADD CONSTRAINT "attachment_files_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "channel_arrivals_identity_id_index" ON "channel_arrivals" USING btree ("identity_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_agent_an_account" ON "channel_connections" USING btree ("kind","account_id") WHERE "channel_connections"."sealed_settings" is not null;--> statement-breakpoint
CREATE INDEX "channel_identities_token_id_index" ON "channel_identities" USING btree ("token_id");--> statement-breakpoint
CREATE INDEX "channel_reminders_identity_id_index" ON "channel_reminders" USING btree ("identity_id");--> statement-breakpoint
CREATE INDEX "channel_sends_provider_id_index" ON "channel_sends" USING btree ("provider_id");--> statement-breakpoint
CREATE INDEX "unfinished_sends" ON "channel_sends" USING btree ("identity_id") WHERE "channel_sends"."state" in ('waiting', 'sending');--> statement-breakpoint
CREATE INDEX "attachment_files_conversation_id_index" ON "attachment_files" USING btree ("conversation_id");--> statement-breakpoint
CREATE TABLE "page_prices" (
	"document_id" uuid PRIMARY KEY NOT NULL,
	"prices" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reviews" (
	"agent_id" uuid PRIMARY KEY NOT NULL,
	"waiting" jsonb,
	"closed_id" uuid,
	"changes" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "page_prices" ADD CONSTRAINT "page_prices_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;
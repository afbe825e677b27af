CREATE TABLE "accounts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"email" text NOT NULL,
	"name" text,
	"is_operator" boolean DEFAULT false NOT NULL,
	"personal_team_id" uuid NOT NULL,
	"last_team_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "accounts_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "identities" (
	"provider" text NOT NULL,
	"subject" text NOT NULL,
	"account_id" uuid NOT NULL,
	CONSTRAINT "identities_provider_subject_pk" PRIMARY KEY("provider","subject")
);
--> statement-breakpoint
CREATE TABLE "invites" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"email" text NOT NULL,
	"role" text NOT NULL,
	"inviter_id" uuid NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "one_invite_an_address" UNIQUE("team_id","email")
);
--> statement-breakpoint
CREATE TABLE "memberships" (
	"team_id" uuid NOT NULL,
	"account_id" uuid NOT NULL,
	"role" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "memberships_team_id_account_id_pk" PRIMARY KEY("team_id","account_id")
);
--> statement-breakpoint
CREATE TABLE "teams" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tickets" (
	"hash" text PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"payload" jsonb NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tokens" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"hash" text NOT NULL,
	"kind" text NOT NULL,
	"name" text,
	"team_id" uuid,
	"account_id" uuid,
	"visitor_id" uuid,
	"agent_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	"last_used_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "tokens_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "agents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"name" text NOT NULL,
	"username" text NOT NULL,
	"is_active" boolean DEFAULT true NOT NULL,
	"is_queryable" boolean DEFAULT false NOT NULL,
	"captures_leads" boolean DEFAULT true NOT NULL,
	"contact_intents" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"logo" text,
	"bio" text DEFAULT '' NOT NULL,
	"welcome_message" text DEFAULT '' NOT NULL,
	"prompts" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"generated_prompts" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"smarten_up_answers" jsonb DEFAULT '["","","",""]'::jsonb NOT NULL,
	"model" text,
	"socials" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"custom_handles" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"linktree_url" text,
	"promotional_banner" text DEFAULT '' NOT NULL,
	"is_promo_banner_enabled" boolean DEFAULT false NOT NULL,
	"whatsapp_number" jsonb,
	"timezone" text DEFAULT 'UTC' NOT NULL,
	"language" text DEFAULT 'en' NOT NULL,
	"personality" text DEFAULT 'friend' NOT NULL,
	"theme_colors" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "agents_username_unique" UNIQUE("username")
);
--> statement-breakpoint
CREATE TABLE "former_usernames" (
	"username" text PRIMARY KEY NOT NULL,
	"agent_id" uuid NOT NULL,
	"given_up_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "visitor_campaigns" (
	"visitor_id" uuid PRIMARY KEY NOT NULL,
	"agent_id" uuid NOT NULL,
	"utm" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "model_calls" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"purpose" text NOT NULL,
	"conversation_id" uuid,
	"answers_seq" integer,
	"model" text NOT NULL,
	"credits" integer NOT NULL,
	"input_tokens" integer,
	"output_tokens" integer,
	"setback" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "billing_accounts" (
	"team_id" uuid PRIMARY KEY NOT NULL,
	"trial_plan_id" text,
	"trial_ends_at" timestamp (3) with time zone,
	"is_trial_end_announced" boolean DEFAULT false NOT NULL,
	"details" jsonb,
	"customer_id" text,
	"checkout_id" text,
	"checkout_watched_until" timestamp (3) with time zone,
	"subscription" jsonb,
	"last_asked" integer DEFAULT 0 NOT NULL,
	"last_answered" integer DEFAULT 0 NOT NULL,
	"ask_again_at" timestamp (3) with time zone,
	CONSTRAINT "billing_accounts_customerId_unique" UNIQUE("customer_id")
);
--> statement-breakpoint
CREATE TABLE "trial_codes" (
	"code" text PRIMARY KEY NOT NULL,
	"plan_id" text NOT NULL,
	"days" integer NOT NULL,
	"most_uses" integer NOT NULL,
	"uses" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "usage_counts" (
	"team_id" uuid NOT NULL,
	"date" date NOT NULL,
	"agents" integer NOT NULL,
	"members" integer NOT NULL,
	"videos" integer NOT NULL,
	CONSTRAINT "usage_counts_team_id_date_pk" PRIMARY KEY("team_id","date")
);
--> statement-breakpoint
CREATE TABLE "brains" (
	"agent_id" uuid PRIMARY KEY NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "documents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"text" text NOT NULL,
	"size" integer NOT NULL,
	"source_url" text,
	"is_title_shown" boolean DEFAULT false NOT NULL,
	"status" text NOT NULL,
	"failure" text,
	"notice" text,
	"synced_at" timestamp (3) with time zone,
	"is_edited" boolean DEFAULT false NOT NULL,
	"video_metadata" jsonb,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "heading_vectors" (
	"passage_id" bigint PRIMARY KEY NOT NULL,
	"embedding" vector NOT NULL
);
--> statement-breakpoint
CREATE TABLE "passage_vectors" (
	"passage_id" bigint PRIMARY KEY NOT NULL,
	"agent_id" uuid NOT NULL,
	"model" text NOT NULL,
	"embedding" vector NOT NULL
);
--> statement-breakpoint
CREATE TABLE "passages" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "passages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"agent_id" uuid NOT NULL,
	"document_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"headings" text[] NOT NULL,
	"text" text NOT NULL,
	CONSTRAINT "passages_documentId_position_unique" UNIQUE("document_id","position")
);
--> statement-breakpoint
CREATE TABLE "discounts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"code" text NOT NULL,
	"percent_off" integer,
	"amount_off" jsonb,
	"uses" integer DEFAULT 0 NOT NULL,
	"max_uses" integer,
	"expires_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "one_discount_a_code" UNIQUE("agent_id","code")
);
--> statement-breakpoint
CREATE TABLE "policies" (
	"agent_id" uuid NOT NULL,
	"policy_id" text NOT NULL,
	"enabled" boolean NOT NULL,
	"content" text NOT NULL,
	CONSTRAINT "policies_agent_id_policy_id_pk" PRIMARY KEY("agent_id","policy_id")
);
--> statement-breakpoint
CREATE TABLE "product_options" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"product_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"label" text NOT NULL,
	"stock" integer,
	"taken" integer DEFAULT 0 NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	CONSTRAINT "never_oversold" CHECK ("product_options"."stock" >= 0)
);
--> statement-breakpoint
CREATE TABLE "products" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"type" text NOT NULL,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"category" text NOT NULL,
	"price" jsonb NOT NULL,
	"shipping_price" jsonb NOT NULL,
	"images" jsonb NOT NULL,
	"cta_button" text NOT NULL,
	"questions" jsonb NOT NULL,
	"download" jsonb,
	"location_type" text,
	"place" text,
	"time_zone" text,
	"is_paused" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "catalog_mirrors" (
	"agent_id" uuid NOT NULL,
	"subject" text NOT NULL,
	"document_id" uuid NOT NULL,
	CONSTRAINT "catalog_mirrors_agent_id_subject_pk" PRIMARY KEY("agent_id","subject")
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"agent_id" uuid NOT NULL,
	"lead_id" uuid,
	"visitor_id" uuid,
	"conversation_id" uuid,
	"request_id" uuid,
	"token_hash" text NOT NULL,
	"sealed_token" text NOT NULL,
	"number" integer,
	"status" text NOT NULL,
	"type" text NOT NULL,
	"product_id" uuid,
	"option_id" uuid,
	"booking_id" uuid,
	"title" text NOT NULL,
	"option_label" text NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"download" jsonb,
	"place" text,
	"seller" jsonb NOT NULL,
	"refund_hours" integer,
	"quantity" integer NOT NULL,
	"currency" text NOT NULL,
	"unit_price" integer NOT NULL,
	"discount" integer NOT NULL,
	"shipping" integer NOT NULL,
	"total" integer NOT NULL,
	"discount_id" uuid,
	"discount_code" text,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"is_proved" boolean NOT NULL,
	"phone" text,
	"shipping_address" text,
	"answers" jsonb NOT NULL,
	"note" text,
	"utm" jsonb,
	"method" text NOT NULL,
	"account_id" uuid,
	"reference" text,
	"handle" text,
	"payment_id" text,
	"usd_cents" integer,
	"transfer" jsonb,
	"tx_hash" text,
	"refund" text,
	"refund_id" text,
	"refund_tries" integer DEFAULT 0 NOT NULL,
	"hold_ends_at" timestamp (3) with time zone,
	"is_abandoned" boolean DEFAULT false NOT NULL,
	"next_check_at" timestamp (3) with time zone,
	"paid_at" timestamp (3) with time zone,
	"refunded_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "orders_tokenHash_unique" UNIQUE("token_hash"),
	CONSTRAINT "orders_bookingId_unique" UNIQUE("booking_id"),
	CONSTRAINT "one_order_a_request" UNIQUE("agent_id","request_id"),
	CONSTRAINT "one_order_a_number" UNIQUE("team_id","number")
);
--> statement-breakpoint
CREATE TABLE "used_transfers" (
	"chain_id" text NOT NULL,
	"tx_hash" text NOT NULL,
	"order_id" uuid NOT NULL,
	CONSTRAINT "used_transfers_chain_id_tx_hash_pk" PRIMARY KEY("chain_id","tx_hash")
);
--> statement-breakpoint
CREATE TABLE "away_hours" (
	"agent_id" uuid PRIMARY KEY NOT NULL,
	"hours" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "conversation_reads" (
	"conversation_id" uuid NOT NULL,
	"account_id" uuid NOT NULL,
	"seq" integer NOT NULL,
	CONSTRAINT "conversation_reads_conversation_id_account_id_pk" PRIMARY KEY("conversation_id","account_id")
);
--> statement-breakpoint
CREATE TABLE "conversations" (
	"id" uuid PRIMARY KEY NOT NULL,
	"team_id" uuid NOT NULL,
	"agent_id" uuid NOT NULL,
	"visitor_id" uuid NOT NULL,
	"lead_id" uuid,
	"contact" jsonb,
	"held_by" text DEFAULT 'agent' NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"needs_person" boolean DEFAULT false NOT NULL,
	"assignee_id" uuid,
	"last_seq" integer DEFAULT 0 NOT NULL,
	"handed_back_seq" integer DEFAULT 0 NOT NULL,
	"delivered_seq" integer DEFAULT 0 NOT NULL,
	"preview" text DEFAULT '' NOT NULL,
	"preview_sender" text DEFAULT 'visitor' NOT NULL,
	"last_message_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lead_responses" (
	"conversation_id" uuid PRIMARY KEY NOT NULL,
	"agent_id" uuid NOT NULL,
	"qualification" jsonb NOT NULL,
	"answers" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"score" integer DEFAULT 0 NOT NULL,
	"grade" text,
	"asked_seq" integer NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"conversation_id" uuid NOT NULL,
	"seq" integer NOT NULL,
	"message_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"sender" text NOT NULL,
	"sender_name" text,
	"notice" text,
	"content" text NOT NULL,
	"sources" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"cards" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"answers_seq" integer,
	"outcome" text,
	"rating" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "messages_conversation_id_seq_pk" PRIMARY KEY("conversation_id","seq"),
	CONSTRAINT "one_message_an_id" UNIQUE("conversation_id","message_id"),
	CONSTRAINT "one_answer_a_message" UNIQUE("conversation_id","answers_seq")
);
--> statement-breakpoint
CREATE TABLE "conversation_notes" (
	"conversation_id" uuid NOT NULL,
	"note_id" uuid NOT NULL,
	"after_seq" integer NOT NULL,
	"author_name" text NOT NULL,
	"content" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "conversation_notes_conversation_id_note_id_pk" PRIMARY KEY("conversation_id","note_id")
);
--> statement-breakpoint
CREATE TABLE "saved_replies" (
	"agent_id" uuid NOT NULL,
	"shortcut" text NOT NULL,
	"content" text NOT NULL,
	CONSTRAINT "saved_replies_agent_id_shortcut_pk" PRIMARY KEY("agent_id","shortcut")
);
--> statement-breakpoint
CREATE TABLE "email_templates" (
	"agent_id" uuid NOT NULL,
	"template_id" text NOT NULL,
	"subject" text NOT NULL,
	"body" text NOT NULL,
	"is_enabled" boolean NOT NULL,
	CONSTRAINT "email_templates_agent_id_template_id_pk" PRIMARY KEY("agent_id","template_id")
);
--> statement-breakpoint
CREATE TABLE "mailed_occasions" (
	"agent_id" uuid NOT NULL,
	"occasion" text NOT NULL,
	CONSTRAINT "mailed_occasions_agent_id_occasion_pk" PRIMARY KEY("agent_id","occasion")
);
--> statement-breakpoint
CREATE TABLE "address_proofs" (
	"token_id" uuid PRIMARY KEY NOT NULL,
	"agent_id" uuid NOT NULL,
	"email" text NOT NULL,
	"name" text,
	"sealed_code" text NOT NULL,
	"tries" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"lead_id" uuid
);
--> statement-breakpoint
CREATE TABLE "leads" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"name" text,
	"email" text,
	"phone" text,
	"phone_key" text,
	"trigger_message" text,
	"utm" jsonb,
	"status" text DEFAULT 'new' NOT NULL,
	"grade" text,
	"notes" text DEFAULT '' NOT NULL,
	"marketing_consent" boolean,
	"consent_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "one_lead_an_email" UNIQUE("agent_id","email")
);
--> statement-breakpoint
CREATE TABLE "qualifications" (
	"agent_id" uuid PRIMARY KEY NOT NULL,
	"qualification" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notification_choices" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"choices" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"account_id" uuid NOT NULL,
	"agent_id" uuid,
	"subject" text NOT NULL,
	"version" integer NOT NULL,
	"mailed_version" integer DEFAULT -1 NOT NULL,
	"conversation_id" uuid,
	"lead_id" uuid,
	"type" text NOT NULL,
	"title" text NOT NULL,
	"message" text NOT NULL,
	"unread" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "one_notification_a_subject" UNIQUE("account_id","agent_id","subject")
);
--> statement-breakpoint
CREATE TABLE "push_keys" (
	"is_only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"public_key" text NOT NULL,
	"sealed_private_key" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "push_subscriptions" (
	"token_id" uuid PRIMARY KEY NOT NULL,
	"device" text NOT NULL,
	"endpoint_hash" text NOT NULL,
	"sealed_subscription" text NOT NULL,
	CONSTRAINT "push_subscriptions_endpointHash_unique" UNIQUE("endpoint_hash")
);
--> statement-breakpoint
CREATE TABLE "drafts" (
	"agent_id" uuid PRIMARY KEY NOT NULL,
	"key_hash" text NOT NULL,
	"origin" text NOT NULL,
	"notices" jsonb NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "drafts_keyHash_unique" UNIQUE("key_hash")
);
--> statement-breakpoint
CREATE TABLE "payment_accounts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"provider" text NOT NULL,
	"connected_id" text,
	"sealed_access" text NOT NULL,
	"state" text NOT NULL,
	"renewed_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payment_terms" (
	"team_id" uuid PRIMARY KEY NOT NULL,
	"currency" text NOT NULL,
	"preferred_method" text,
	"rates" jsonb NOT NULL,
	"seller" jsonb NOT NULL,
	"refund_hours" integer,
	"pay_later" jsonb NOT NULL,
	"crypto" jsonb NOT NULL,
	"last_receipt_number" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "credit_entries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"reference" text NOT NULL,
	"credits" integer NOT NULL,
	"from_grants" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "credit_entries_reference_unique" UNIQUE("reference")
);
--> statement-breakpoint
CREATE TABLE "credit_grants" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"credits" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "credit_holds" (
	"reference" text PRIMARY KEY NOT NULL,
	"team_id" uuid NOT NULL,
	"credits" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "team_plans" (
	"team_id" uuid PRIMARY KEY NOT NULL,
	"plan_id" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "retentions" (
	"team_id" uuid PRIMARY KEY NOT NULL,
	"chat_days" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "custom_domains" (
	"agent_id" uuid PRIMARY KEY NOT NULL,
	"domain" text NOT NULL,
	"is_enabled" boolean NOT NULL,
	"proof" text NOT NULL,
	"is_verified" boolean NOT NULL,
	"was_reached" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "page_settings" (
	"agent_id" uuid PRIMARY KEY NOT NULL,
	"allowed_sites" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"page_title" text DEFAULT '' NOT NULL,
	"page_description" text DEFAULT '' NOT NULL,
	"share_image" text,
	"google_analytics_id" text DEFAULT '' NOT NULL,
	"meta_pixel_id" text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bookings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"event_type_id" uuid NOT NULL,
	"lead_id" uuid NOT NULL,
	"visitor_id" uuid,
	"status" text NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL,
	"buffer_ends_at" timestamp (3) with time zone NOT NULL,
	"title" text NOT NULL,
	"cancellation_cutoff" integer NOT NULL,
	"price" jsonb,
	"location" text NOT NULL,
	"place" text,
	"user_timezone" text NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"is_proved" boolean NOT NULL,
	"phone" text,
	"notes" text,
	"answers" jsonb NOT NULL,
	"is_reschedule_requested" boolean DEFAULT false NOT NULL,
	"sealed_manage_token" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "calendar_connections" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"provider" text NOT NULL,
	"label" text DEFAULT '' NOT NULL,
	"sealed_access" text NOT NULL,
	"is_revoked" boolean DEFAULT false NOT NULL,
	"connected_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "calendar_events" (
	"booking_id" uuid NOT NULL,
	"connection_id" uuid NOT NULL,
	"external_id" text,
	"version" integer,
	CONSTRAINT "calendar_events_booking_id_connection_id_pk" PRIMARY KEY("booking_id","connection_id")
);
--> statement-breakpoint
CREATE TABLE "calendar_leases" (
	"subject_id" uuid PRIMARY KEY NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "diaries" (
	"agent_id" uuid PRIMARY KEY NOT NULL,
	"is_active" boolean NOT NULL,
	"timezone" text NOT NULL,
	"availability" jsonb NOT NULL,
	"unavailable_dates" jsonb NOT NULL,
	"days_ahead" integer NOT NULL,
	"zoom_link" text NOT NULL,
	"address" text NOT NULL,
	"sealed_feed_token" text NOT NULL,
	"feed_reset" jsonb
);
--> statement-breakpoint
CREATE TABLE "diary_blocks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"subject" text NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "event_types" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"meeting_duration" integer NOT NULL,
	"buffer_time" integer NOT NULL,
	"minimum_notice" integer NOT NULL,
	"cancellation_cutoff" integer NOT NULL,
	"daily_cap" integer,
	"locations" jsonb NOT NULL,
	"questions" jsonb NOT NULL,
	"price" jsonb,
	"unavailable_dates" jsonb NOT NULL,
	"is_deleted" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sheet_accounts" (
	"agent_id" uuid PRIMARY KEY NOT NULL,
	"sealed_refresh_token" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_imports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"url" text NOT NULL,
	"max_pages" integer NOT NULL,
	"status" text NOT NULL,
	"failure" text,
	"scope" jsonb,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "site_imports_agentId_unique" UNIQUE("agent_id")
);
--> statement-breakpoint
CREATE TABLE "site_pages" (
	"import_id" uuid NOT NULL,
	"key" text NOT NULL,
	"url" text NOT NULL,
	"depth" integer NOT NULL,
	"state" text NOT NULL,
	"title" text DEFAULT '' NOT NULL,
	"text" text DEFAULT '' NOT NULL,
	"reason" text DEFAULT '' NOT NULL,
	CONSTRAINT "site_pages_import_id_key_pk" PRIMARY KEY("import_id","key")
);
--> statement-breakpoint
CREATE TABLE "syncs" (
	"document_id" uuid PRIMARY KEY NOT NULL,
	"address" text NOT NULL,
	"boilerplate" text[] NOT NULL,
	"tried_at" timestamp (3) with time zone NOT NULL,
	"last_change" jsonb
);
--> statement-breakpoint
CREATE TABLE "transcriptions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "support_messages" (
	"account_id" uuid NOT NULL,
	"seq" integer NOT NULL,
	"message_id" uuid NOT NULL,
	"is_from_operator" boolean NOT NULL,
	"content" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "support_messages_account_id_seq_pk" PRIMARY KEY("account_id","seq"),
	CONSTRAINT "one_support_message_an_id" UNIQUE("account_id","message_id")
);
--> statement-breakpoint
CREATE TABLE "support_threads" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"last_seq" integer DEFAULT 0 NOT NULL,
	"last_message_at" timestamp (3) with time zone NOT NULL,
	"operator_read_seq" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "checks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"question" text NOT NULL,
	"expects" text NOT NULL,
	"must_say" text,
	"answer_id" uuid,
	"status" text DEFAULT 'pending' NOT NULL,
	"before" text,
	"after" text,
	"ran_at_revision" integer DEFAULT -1 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "checks_answerId_unique" UNIQUE("answer_id")
);
--> statement-breakpoint
CREATE TABLE "misses" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"group_id" uuid NOT NULL,
	"conversation_id" uuid NOT NULL,
	"question_seq" integer NOT NULL,
	"is_thumbs_down" boolean NOT NULL,
	"is_open" boolean DEFAULT true NOT NULL,
	"embedding" real[],
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "misses_conversationId_questionSeq_unique" UNIQUE("conversation_id","question_seq")
);
--> statement-breakpoint
CREATE TABLE "taught_answers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"question" text NOT NULL,
	"wording" text NOT NULL,
	"answer" text NOT NULL,
	"document_id" uuid NOT NULL,
	"taught_by" text NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "taught_answers_agentId_wording_unique" UNIQUE("agent_id","wording")
);
--> statement-breakpoint
CREATE TABLE "webhook_deliveries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"webhook_id" uuid NOT NULL,
	"event" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"outcome" text,
	"next_attempt_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "one_delivery_an_occasion" UNIQUE("webhook_id","event","subject_id","version")
);
--> statement-breakpoint
CREATE TABLE "webhooks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"url" text NOT NULL,
	"sealed_secret" text NOT NULL,
	"events" jsonb NOT NULL,
	"is_enabled" boolean DEFAULT true NOT NULL,
	"addressed_by" uuid,
	"is_held" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "saved_settings" (
	"name" text PRIMARY KEY NOT NULL,
	"sealed_value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "socket_io_attachments" (
	"id" bigserial NOT NULL,
	"created_at" timestamp with time zone DEFAULT now(),
	"payload" "bytea",
	CONSTRAINT "socket_io_attachments_id_unique" UNIQUE("id")
);
--> statement-breakpoint
CREATE TABLE "pending_mails" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sealed_mail" text NOT NULL,
	"tags" text[] DEFAULT '{}' NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rate_counts" (
	"key_hash" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_personal_team_id_teams_id_fk" FOREIGN KEY ("personal_team_id") REFERENCES "public"."teams"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_last_team_id_teams_id_fk" FOREIGN KEY ("last_team_id") REFERENCES "public"."teams"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invites" ADD CONSTRAINT "invites_inviter_fk" FOREIGN KEY ("team_id","inviter_id") REFERENCES "public"."memberships"("team_id","account_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_membership_fk" FOREIGN KEY ("team_id","account_id") REFERENCES "public"."memberships"("team_id","account_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agents" ADD CONSTRAINT "agents_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "former_usernames" ADD CONSTRAINT "former_usernames_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visitor_campaigns" ADD CONSTRAINT "visitor_campaigns_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "model_calls" ADD CONSTRAINT "model_calls_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "model_calls" ADD CONSTRAINT "model_calls_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "billing_accounts" ADD CONSTRAINT "billing_accounts_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "usage_counts" ADD CONSTRAINT "usage_counts_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "brains" ADD CONSTRAINT "brains_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "heading_vectors" ADD CONSTRAINT "heading_vectors_passage_id_passage_vectors_passage_id_fk" FOREIGN KEY ("passage_id") REFERENCES "public"."passage_vectors"("passage_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passage_vectors" ADD CONSTRAINT "passage_vectors_passage_id_passages_id_fk" FOREIGN KEY ("passage_id") REFERENCES "public"."passages"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passages" ADD CONSTRAINT "passages_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passages" ADD CONSTRAINT "passages_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discounts" ADD CONSTRAINT "discounts_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "policies" ADD CONSTRAINT "policies_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_options" ADD CONSTRAINT "product_options_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "catalog_mirrors" ADD CONSTRAINT "catalog_mirrors_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "catalog_mirrors" ADD CONSTRAINT "catalog_mirrors_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_lead_id_leads_id_fk" FOREIGN KEY ("lead_id") REFERENCES "public"."leads"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "away_hours" ADD CONSTRAINT "away_hours_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_reads" ADD CONSTRAINT "conversation_reads_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_reads" ADD CONSTRAINT "conversation_reads_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_lead_id_leads_id_fk" FOREIGN KEY ("lead_id") REFERENCES "public"."leads"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_assignee_id_accounts_id_fk" FOREIGN KEY ("assignee_id") REFERENCES "public"."accounts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lead_responses" ADD CONSTRAINT "lead_responses_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lead_responses" ADD CONSTRAINT "lead_responses_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_notes" ADD CONSTRAINT "conversation_notes_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_replies" ADD CONSTRAINT "saved_replies_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "email_templates" ADD CONSTRAINT "email_templates_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailed_occasions" ADD CONSTRAINT "mailed_occasions_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "address_proofs" ADD CONSTRAINT "address_proofs_token_id_tokens_id_fk" FOREIGN KEY ("token_id") REFERENCES "public"."tokens"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "address_proofs" ADD CONSTRAINT "address_proofs_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "address_proofs" ADD CONSTRAINT "address_proofs_lead_id_leads_id_fk" FOREIGN KEY ("lead_id") REFERENCES "public"."leads"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "leads" ADD CONSTRAINT "leads_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "qualifications" ADD CONSTRAINT "qualifications_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notification_choices" ADD CONSTRAINT "notification_choices_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_lead_id_leads_id_fk" FOREIGN KEY ("lead_id") REFERENCES "public"."leads"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_membership_fk" FOREIGN KEY ("team_id","account_id") REFERENCES "public"."memberships"("team_id","account_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_token_id_tokens_id_fk" FOREIGN KEY ("token_id") REFERENCES "public"."tokens"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "drafts" ADD CONSTRAINT "drafts_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_accounts" ADD CONSTRAINT "payment_accounts_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_terms" ADD CONSTRAINT "payment_terms_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_entries" ADD CONSTRAINT "credit_entries_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_grants" ADD CONSTRAINT "credit_grants_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_holds" ADD CONSTRAINT "credit_holds_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_plans" ADD CONSTRAINT "team_plans_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "retentions" ADD CONSTRAINT "retentions_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_domains" ADD CONSTRAINT "custom_domains_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "page_settings" ADD CONSTRAINT "page_settings_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookings" ADD CONSTRAINT "bookings_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookings" ADD CONSTRAINT "bookings_event_type_id_event_types_id_fk" FOREIGN KEY ("event_type_id") REFERENCES "public"."event_types"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookings" ADD CONSTRAINT "bookings_lead_id_leads_id_fk" FOREIGN KEY ("lead_id") REFERENCES "public"."leads"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calendar_connections" ADD CONSTRAINT "calendar_connections_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calendar_events" ADD CONSTRAINT "calendar_events_booking_id_bookings_id_fk" FOREIGN KEY ("booking_id") REFERENCES "public"."bookings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calendar_events" ADD CONSTRAINT "calendar_events_connection_id_calendar_connections_id_fk" FOREIGN KEY ("connection_id") REFERENCES "public"."calendar_connections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "diaries" ADD CONSTRAINT "diaries_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "diary_blocks" ADD CONSTRAINT "diary_blocks_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_types" ADD CONSTRAINT "event_types_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sheet_accounts" ADD CONSTRAINT "sheet_accounts_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_imports" ADD CONSTRAINT "site_imports_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_pages" ADD CONSTRAINT "site_pages_import_id_site_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."site_imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "syncs" ADD CONSTRAINT "syncs_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transcriptions" ADD CONSTRAINT "transcriptions_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "support_messages" ADD CONSTRAINT "support_messages_account_id_support_threads_account_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."support_threads"("account_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "support_threads" ADD CONSTRAINT "support_threads_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checks" ADD CONSTRAINT "checks_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checks" ADD CONSTRAINT "checks_answer_id_taught_answers_id_fk" FOREIGN KEY ("answer_id") REFERENCES "public"."taught_answers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "misses" ADD CONSTRAINT "misses_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "misses" ADD CONSTRAINT "misses_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "taught_answers" ADD CONSTRAINT "taught_answers_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "taught_answers" ADD CONSTRAINT "taught_answers_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhook_deliveries" ADD CONSTRAINT "webhook_deliveries_webhook_id_webhooks_id_fk" FOREIGN KEY ("webhook_id") REFERENCES "public"."webhooks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_addressed_by_accounts_id_fk" FOREIGN KEY ("addressed_by") REFERENCES "public"."accounts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "one_operator" ON "accounts" USING btree ("is_operator") WHERE "accounts"."is_operator";--> statement-breakpoint
CREATE INDEX "invites_email_index" ON "invites" USING btree ("email");--> statement-breakpoint
CREATE INDEX "memberships_account_id_index" ON "memberships" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "tokens_team_id_account_id_index" ON "tokens" USING btree ("team_id","account_id");--> statement-breakpoint
CREATE INDEX "agents_team_id_created_at_index" ON "agents" USING btree ("team_id","created_at");--> statement-breakpoint
CREATE INDEX "former_usernames_agent_id_index" ON "former_usernames" USING btree ("agent_id");--> statement-breakpoint
CREATE INDEX "visitor_campaigns_agent_id_index" ON "visitor_campaigns" USING btree ("agent_id");--> statement-breakpoint
CREATE INDEX "model_calls_agent_id_created_at_index" ON "model_calls" USING btree ("agent_id","created_at");--> statement-breakpoint
CREATE INDEX "model_calls_conversation_id_index" ON "model_calls" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "billing_accounts_ask_again_at_index" ON "billing_accounts" USING btree ("ask_again_at");--> statement-breakpoint
CREATE INDEX "documents_agent_id_created_at_index" ON "documents" USING btree ("agent_id","created_at");--> statement-breakpoint
CREATE INDEX "passage_vectors_agent_id_index" ON "passage_vectors" USING btree ("agent_id");--> statement-breakpoint
CREATE INDEX "product_options_product_id_index" ON "product_options" USING btree ("product_id");--> statement-breakpoint
CREATE INDEX "products_agent_id_created_at_id_index" ON "products" USING btree ("agent_id","created_at","id");--> statement-breakpoint
CREATE INDEX "orders_agent_id_created_at_id_index" ON "orders" USING btree ("agent_id","created_at","id");--> statement-breakpoint
CREATE INDEX "orders_team_id_paid_at_index" ON "orders" USING btree ("team_id","paid_at");--> statement-breakpoint
CREATE INDEX "orders_lead_id_index" ON "orders" USING btree ("lead_id");--> statement-breakpoint
CREATE INDEX "orders_visitor_id_index" ON "orders" USING btree ("visitor_id");--> statement-breakpoint
CREATE INDEX "orders_option_id_index" ON "orders" USING btree ("option_id");--> statement-breakpoint
CREATE INDEX "orders_reference_index" ON "orders" USING btree ("reference");--> statement-breakpoint
CREATE INDEX "orders_payment_id_index" ON "orders" USING btree ("payment_id");--> statement-breakpoint
CREATE INDEX "orders_to_check" ON "orders" USING btree ("next_check_at") WHERE "orders"."next_check_at" is not null;--> statement-breakpoint
CREATE INDEX "conversations_agent_id_last_message_at_id_index" ON "conversations" USING btree ("agent_id","last_message_at","id");--> statement-breakpoint
CREATE INDEX "conversations_agent_id_status_last_message_at_id_index" ON "conversations" USING btree ("agent_id","status","last_message_at","id");--> statement-breakpoint
CREATE INDEX "conversations_needing_a_person" ON "conversations" USING btree ("agent_id","status","last_message_at","id") WHERE "conversations"."needs_person";--> statement-breakpoint
CREATE INDEX "conversations_by_assignee" ON "conversations" USING btree ("assignee_id","agent_id","status","last_message_at","id");--> statement-breakpoint
CREATE INDEX "conversations_lead_id_index" ON "conversations" USING btree ("lead_id");--> statement-breakpoint
CREATE INDEX "conversations_by_contact" ON "conversations" USING gin ((coalesce("contact" ->> 'name', '') || ' ' || coalesce("contact" ->> 'email', '') || ' ' || coalesce("contact" ->> 'phone', '')) gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "responses_by_time" ON "lead_responses" USING btree ("agent_id","updated_at","conversation_id");--> statement-breakpoint
CREATE INDEX "messages_by_text" ON "messages" USING gin ("content" gin_trgm_ops) WHERE "messages"."sender" in ('visitor', 'member');--> statement-breakpoint
CREATE INDEX "notes_by_text" ON "conversation_notes" USING gin ("content" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "address_proofs_lead_id_index" ON "address_proofs" USING btree ("lead_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_lead_a_bare_phone" ON "leads" USING btree ("agent_id","phone_key") WHERE "leads"."email" is null;--> statement-breakpoint
CREATE INDEX "leads_agent_id_phone_key_index" ON "leads" USING btree ("agent_id","phone_key");--> statement-breakpoint
CREATE INDEX "leads_agent_id_created_at_id_index" ON "leads" USING btree ("agent_id","created_at","id");--> statement-breakpoint
CREATE INDEX "leads_agent_id_status_created_at_id_index" ON "leads" USING btree ("agent_id","status","created_at","id");--> statement-breakpoint
CREATE INDEX "leads_agent_id_grade_created_at_id_index" ON "leads" USING btree ("agent_id","grade","created_at","id");--> statement-breakpoint
CREATE INDEX "leads_by_text" ON "leads" USING gin ((coalesce("name", '') || ' ' || coalesce("email", '') || ' ' || coalesce("phone", '') || ' ' || coalesce("phone_key", '') || ' ' || coalesce("trigger_message", '') || ' ' || coalesce("notes", '')) gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "notifications_account_id_team_id_created_at_id_index" ON "notifications" USING btree ("account_id","team_id","created_at","id");--> statement-breakpoint
CREATE INDEX "unread_notifications" ON "notifications" USING btree ("account_id","team_id") WHERE "notifications"."unread";--> statement-breakpoint
CREATE INDEX "notifications_conversation_id_index" ON "notifications" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "notifications_lead_id_index" ON "notifications" USING btree ("lead_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_payment_account_a_provider" ON "payment_accounts" USING btree ("team_id","provider") WHERE "payment_accounts"."state" <> 'disconnected';--> statement-breakpoint
CREATE INDEX "payment_accounts_connected_id_index" ON "payment_accounts" USING btree ("connected_id");--> statement-breakpoint
CREATE INDEX "credit_entries_team_id_created_at_index" ON "credit_entries" USING btree ("team_id","created_at");--> statement-breakpoint
CREATE INDEX "credits_from_grants" ON "credit_entries" USING btree ("team_id") WHERE "credit_entries"."from_grants" > 0;--> statement-breakpoint
CREATE INDEX "credit_grants_team_id_index" ON "credit_grants" USING btree ("team_id");--> statement-breakpoint
CREATE INDEX "credit_holds_team_id_index" ON "credit_holds" USING btree ("team_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_agent_a_domain" ON "custom_domains" USING btree ("domain") WHERE "custom_domains"."is_verified";--> statement-breakpoint
CREATE INDEX "bookings_agent_id_starts_at_id_index" ON "bookings" USING btree ("agent_id","starts_at","id");--> statement-breakpoint
CREATE INDEX "bookings_agent_id_email_index" ON "bookings" USING btree ("agent_id","email");--> statement-breakpoint
CREATE INDEX "bookings_lead_id_index" ON "bookings" USING btree ("lead_id");--> statement-breakpoint
CREATE INDEX "bookings_event_type_id_index" ON "bookings" USING btree ("event_type_id");--> statement-breakpoint
CREATE INDEX "calendar_connections_team_id_index" ON "calendar_connections" USING btree ("team_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_account_a_provider" ON "calendar_connections" USING btree ("team_id","provider") WHERE "calendar_connections"."provider" <> 'ical';--> statement-breakpoint
CREATE INDEX "calendar_events_connection_id_index" ON "calendar_events" USING btree ("connection_id");--> statement-breakpoint
CREATE INDEX "diary_blocks_agent_id_ends_at_index" ON "diary_blocks" USING btree ("agent_id","ends_at");--> statement-breakpoint
CREATE INDEX "event_types_agent_id_index" ON "event_types" USING btree ("agent_id");--> statement-breakpoint
CREATE INDEX "syncs_tried_at_index" ON "syncs" USING btree ("tried_at");--> statement-breakpoint
CREATE INDEX "transcriptions_team_id_created_at_index" ON "transcriptions" USING btree ("team_id","created_at");--> statement-breakpoint
CREATE INDEX "support_threads_last_message_at_account_id_index" ON "support_threads" USING btree ("last_message_at","account_id");--> statement-breakpoint
CREATE INDEX "checks_agent_id_created_at_index" ON "checks" USING btree ("agent_id","created_at");--> statement-breakpoint
CREATE INDEX "misses_agent_id_is_open_created_at_index" ON "misses" USING btree ("agent_id","is_open","created_at");--> statement-breakpoint
CREATE INDEX "taught_answers_document_id_index" ON "taught_answers" USING btree ("document_id");--> statement-breakpoint
CREATE INDEX "webhook_deliveries_webhook_id_created_at_id_index" ON "webhook_deliveries" USING btree ("webhook_id","created_at","id");--> statement-breakpoint
CREATE INDEX "webhooks_team_id_index" ON "webhooks" USING btree ("team_id");
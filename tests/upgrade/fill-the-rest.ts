// Rows that tests/access has no need of. They are written directly, since many take a provider to make.
import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { findBooking } from "@/server/features/scheduling/bookings/find-booking";
import { saveSettings } from "@/server/platform/config/saved-settings";
import { fileStore } from "@/server/platform/files/file-store";
import { businessRecordSchema } from "@/shared/contracts/business";
import { createDraftContract } from "@/shared/contracts/drafts";
import { everyDay } from "@/tests/support/diary";
import { enableMethod } from "@/tests/support/shop";
import type { TestServer } from "@/tests/support/test-server";

export const MAY_BE_EMPTY = [
  // These last for minutes.
  "calendar_leases",
  "channel_arrivals",
  "credit_holds",
  "erasures",
  "pending_mails",
  "site_pages",
  "socket_io_attachments",
  "tickets",
  // No private key goes into the repository.
  "push_keys",
  "push_subscriptions",
];

type Operator = Awaited<ReturnType<TestServer["operator"]>>;

export async function fillTheRest(
  server: TestServer,
  operator: Operator,
  things: Record<string, string>,
) {
  const platform = server.platform();
  const { seal } = platform.secrets;
  const [now, later] = [platform.now(), new Date("2099-01-01T09:00:00Z")];
  const { accountId: account_id, teamId: team_id, tokenId: token_id } = operator;
  const { agentId: agent_id, conversationId: conversation_id } = things;
  const choices = [
    { label: "This month", points: 10 },
    { label: "Some day", points: 0 },
  ];
  const qualification = {
    isEnabled: true,
    questions: [{ question: "When?", choices }],
    hotFrom: 10,
    warmFrom: 5,
  };

  // `things.sessionId` is a chat's.
  const booked = await findBooking(platform.db, things.bookingId);

  const identity_id = randomUUID();
  const connection_id = things.channelId;
  const rows = {
    channel_identities: {
      id: identity_id,
      connection_id,
      address: "1234",
      conversation_id,
      prepared_seq: 100,
    },
    channel_opt_outs: { connection_id, address_hash: platform.secrets.markOf("5678") },
    channel_reminders: { identity_id, booking_id: things.bookingId, asked_at: now },
    channel_seen_events: {
      connection_id,
      id_hash: platform.secrets.markOf("1234:1"),
      seen_at: now,
    },
    channel_sends: {
      identity_id,
      seq: 2,
      position: 0,
      sealed_part: seal(JSON.stringify({ author: "agent", text: "Hello", buttons: [] })),
      state: "sent",
      due_at: now,
    },
    business_records: { agent_id, record: businessRecordSchema.parse({ phone: "0117 496 0123" }) },
    address_proofs: {
      token_id,
      agent_id,
      email: "sam@example.com",
      sealed_code: seal("000000"),
      tries: 0,
      expires_at: later,
    },
    away_hours: {
      agent_id,
      hours: { isEnabled: true, availability: everyDay("09:00", "17:00"), message: "Back soon." },
    },
    billing_accounts: { team_id, trial_plan_id: "solo", trial_ends_at: later },
    calendar_events: { session_id: booked?.booking.sessionId, connection_id: things.connectionId },
    conversation_reads: { conversation_id, account_id, seq: 1 },
    credit_entries: { team_id, reference: "a reply", credits: 1, created_at: now },
    credit_grants: { team_id, credits: 500, created_at: now },
    custom_domains: {
      agent_id,
      domain: "chat.pottery.example",
      is_enabled: true,
      proof: "not-a-real-proof",
      is_verified: true,
    },
    email_templates: {
      agent_id,
      template_id: "booking_confirmed",
      subject: "Thank you",
      body: "See you soon.",
      is_enabled: true,
    },
    former_usernames: { agent_id, username: "old-pottery", given_up_at: now },
    identities: { account_id, provider: "google", subject: "not-a-real-subject" },
    invites: {
      team_id,
      email: "ana@example.com",
      role: "admin",
      inviter_id: account_id,
      expires_at: later,
    },
    lead_responses: { conversation_id, agent_id, qualification, updated_at: now },
    model_calls: { agent_id, purpose: "reply", model: "lite", credits: 1, created_at: now },
    notification_choices: { account_id, choices: { mail: ["booking"] } },
    page_prices: { document_id: things.documentId, prices: [{ key: "taster", price: "45.00" }] },
    page_settings: {
      agent_id,
      page_title: "Pottery classes",
      allowed_sites: ["https://pottery.example"],
    },
    policies: { agent_id, policy_id: "refunds", enabled: true, content: "Within 14 days." },
    qualifications: { agent_id, qualification },
    retentions: { team_id, chat_days: 365 },
    reviews: { agent_id, closed_id: randomUUID() },
    sheet_accounts: { agent_id, sealed_refresh_token: seal("not-a-real-token") },
    site_imports: { agent_id, url: server.url, max_pages: 50, status: "done", created_at: now },
    support_threads: { account_id, last_seq: 1, last_message_at: now },
    support_messages: {
      account_id,
      seq: 1,
      message_id: randomUUID(),
      is_from_operator: false,
      content: "Help?",
      created_at: now,
    },
    syncs: {
      document_id: things.documentId,
      address: server.url,
      boilerplate: ["Cookies"],
      tried_at: now,
    },
    team_plans: { team_id, plan_id: "solo" },
    transcriptions: { team_id, created_at: now },
    trial_codes: { code: "SPRING", plan_id: "business", days: 30, most_uses: 5, created_at: now },
    used_transfers: { chain_id: "0x1", tx_hash: `0x${"0".repeat(64)}`, order_id: things.orderId },
    visitor_campaigns: { agent_id, visitor_id: randomUUID(), utm: { utm_source: "poster" } },
  };
  for (const [name, row] of Object.entries(rows)) {
    const [table, columns] = [sql.identifier(name), sql.raw(Object.keys(row).join(", "))];
    await platform.db.execute(sql`insert into ${table} (${columns})
      select ${columns} from json_populate_record(null::${table}, ${JSON.stringify(row)}::text::json)
      on conflict do nothing`);
  }

  await server.client().call(createDraftContract, {
    origin: "linktree",
    name: "Ana",
    text: "I teach cello on Tuesdays.",
  });
  await enableMethod(operator, "stripe");
  await saveSettings(platform, { MAIL_FROM: "desk@example.com" });
  await platform.service(fileStore).put("products/guide.txt", new Blob(["Glaze twice."]));
}

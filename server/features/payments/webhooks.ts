import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { WebhookRoute } from "@/server/platform/http/webhook-route";
import { defineEvent, type Platform } from "@/server/platform/platform";
import { accessOf, type CardProvider } from "./accounts";
import { dropRazorpayAccount } from "./connect-razorpay";
import { readRazorpayWebhook } from "./providers/razorpay";
import { readStripeWebhook } from "./providers/stripe";
import { paymentSettings } from "./settings";
import { paymentAccounts } from "./tables";

/** Says only that a payment is worth checking, so a repeated, late or reordered webhook does no harm. */
export const paymentStirred = defineEvent<{ reference: string } | { paymentId: string }>(
  "payment.stirred",
);

/** The last part of the address is a team's id, or "connect" for the operator's own endpoint. */
export const webhookPath = (provider: CardProvider, owner: string) =>
  `/api/webhooks/${provider}/${owner}`;

async function secretsFor(
  { db, config, secrets }: Platform,
  provider: CardProvider,
  owner: string,
) {
  const { STRIPE_CONNECT_WEBHOOK_SECRET, RAZORPAY_WEBHOOK_SECRET } = config.of(paymentSettings);
  if (owner === "connect")
    return [
      (provider === "stripe" ? STRIPE_CONNECT_WEBHOOK_SECRET : RAZORPAY_WEBHOOK_SECRET) ?? [],
    ].flat();
  if (!z.uuid().safeParse(owner).success) return [];
  const accounts = await db
    .select()
    .from(paymentAccounts)
    .where(and(eq(paymentAccounts.teamId, owner), eq(paymentAccounts.provider, provider)));
  return accounts.flatMap((account) => accessOf(secrets, account).webhookSecret ?? []);
}

export const paymentWebhooks: WebhookRoute[] = [
  {
    url: webhookPath("stripe", ":owner"),
    async handle(platform, { body, header, params: { owner = "" } }) {
      const subject = await readStripeWebhook(
        body,
        header("stripe-signature"),
        await secretsFor(platform, "stripe", owner),
      );
      if (subject) await platform.transact((tx) => tx.record(paymentStirred, subject));
    },
  },
  {
    url: webhookPath("razorpay", ":owner"),
    async handle(platform, { body, header, params: { owner = "" } }) {
      const { reference, revokedId } = readRazorpayWebhook(
        body,
        header("x-razorpay-signature"),
        await secretsFor(platform, "razorpay", owner),
      );
      if (reference) await platform.transact((tx) => tx.record(paymentStirred, { reference }));
      // A team chooses its own secret, so only the operator's endpoint is believed about accounts.
      if (revokedId && owner === "connect")
        await platform.transact((tx) => dropRazorpayAccount(tx, revokedId));
    },
  },
];

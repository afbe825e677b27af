import type Stripe from "stripe";
import { notSetUp } from "@/server/features/payments/provider";
import { explainStripe, stripeClient, toMoney } from "@/server/features/payments/providers/stripe";
import { paymentSettings } from "@/server/features/payments/settings";
import type { Config } from "@/server/platform/config/config";
import type { BillingDetails, Subscription } from "@/shared/contracts/billing";
import type { PricedPlan } from "@/shared/contracts/plans";
import type { StoredSubscription } from "./tables";

export function operatorsStripe(config: Config) {
  const key = config.of(paymentSettings).STRIPE_SECRET_KEY;
  if (!key)
    throw notSetUp("Plans can't be bought here yet: the operator must set STRIPE_SECRET_KEY.");
  return stripeClient(config, key);
}

/** Prices are made on first use, so the operator sets nothing up in Stripe's catalogue. */
export async function ensurePrice(
  { v1 }: Stripe,
  { planId, name, price }: PricedPlan,
  mudraName: string,
) {
  const key = ["frontdesk", planId, mudraName, price.currency, price.minor].join("_");
  const [known] = (await v1.prices.list({ lookup_keys: [key] }).catch(explainStripe)).data;
  if (known) return known.id;
  const made = await v1.prices
    .create({
      lookup_key: key,
      // Two first buyers may both make it. Either price then serves.
      transfer_lookup_key: true,
      currency: price.currency.toLowerCase(),
      unit_amount: price.minor,
      recurring: { interval: "month" },
      product_data: { name: `AI FrontDesk ${name}` },
      metadata: { planId, mudraName },
    })
    .catch(explainStripe);
  return made.id;
}

export const toCustomer = ({ name, email, taxId, postalCode, ...address }: BillingDetails) =>
  ({
    name,
    email,
    address: { ...address, postal_code: postalCode },
    invoice_settings: { custom_fields: taxId ? [{ name: "Tax ID", value: taxId }] : "" },
  }) satisfies Stripe.CustomerUpdateParams;

/** Any other status is a subscription that is over. */
const STATUSES: Partial<Record<Stripe.Subscription.Status, Subscription["status"]>> = {
  active: "active",
  trialing: "active",
  past_due: "overdue",
  unpaid: "unpaid",
  incomplete: "unpaid",
  paused: "unpaid",
};

const toInstant = (seconds: number) => new Date(seconds * 1000).toISOString();

function toStored(subscription: Stripe.Subscription): StoredSubscription | [] {
  const status = STATUSES[subscription.status];
  const item = subscription.items.data.find(({ price }) => price.metadata.planId);
  if (!status || !item) return [];
  const { planId = "", mudraName = "" } = item.price.metadata;
  const endsWithPeriod = subscription.cancel_at_period_end;
  const endsAt = endsWithPeriod ? item.current_period_end : subscription.cancel_at;
  return {
    id: subscription.id,
    itemId: item.id,
    planId,
    mudraName,
    status,
    price: toMoney({ amount: item.price.unit_amount, currency: item.price.currency }),
    renewsAt: toInstant(item.current_period_end),
    endsAt: endsAt ? toInstant(endsAt) : null,
    endsWithPeriod,
    pendingPlanId: subscription.pending_update?.subscription_items
      ?.map(({ price }) => price.metadata.planId)
      .find((id) => id && id !== planId),
  };
}

export async function fetchSubscription({ v1 }: Stripe, customer: string) {
  const { data } = await v1.subscriptions.list({ customer }).catch(explainStripe);
  const standing = data.flatMap(toStored);
  return standing.find(({ status }) => status !== "unpaid") ?? standing[0] ?? null;
}

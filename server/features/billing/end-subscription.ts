import type Stripe from "stripe";
import { explainStripe, stripeProvider } from "@/server/features/payments/providers/stripe";
import { defineJob } from "@/server/platform/jobs/job";
import type { Tx } from "@/server/platform/platform";
import { changeAccount, lockBillingAccount } from "./account";
import { operatorsStripe } from "./stripe";

/** Deleting a customer cancels their subscriptions and removes their cards. Stripe keeps the invoices. */
export const deleteCustomerJob = defineJob<{ customerId: string; checkoutId: string | null }>({
  name: "billing.delete-customer",
  lane: "outside",
  async run({ config }, { customerId, checkoutId }) {
    const stripe = await operatorsStripe(config);
    await stripe.v1.customers.del(customerId).catch((error: Stripe.errors.StripeError) => {
      if (error.statusCode !== 404) explainStripe(error);
    });
    if (checkoutId) await stripeProvider(stripe).stop(checkoutId);
  },
});

/** Stops all charges to a team. Call it in the transaction that deletes the team, before it goes. */
export async function endSubscription(tx: Tx, teamId: string) {
  const { customerId, checkoutId } = await lockBillingAccount(tx, teamId);
  if (!customerId) return;
  await tx.enqueue(deleteCustomerJob, { customerId, checkoutId });
  await changeAccount(tx, teamId, { customerId: null, checkoutId: null, subscription: null });
}

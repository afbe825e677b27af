// A switch is one of Stripe's pending updates: it applies only once its invoice is paid.
import type Stripe from "stripe";
import { providerFailed } from "@/server/features/payments/provider";
import { explainStripe } from "@/server/features/payments/providers/stripe";
import type { StoredSubscription } from "./tables";

const waitingInvoiceOf = ({ pending_update, latest_invoice: invoice }: Stripe.Subscription) =>
  pending_update && (typeof invoice === "string" ? invoice : invoice?.id);

const retrieve = ({ v1 }: Stripe, { id }: StoredSubscription) =>
  v1.subscriptions.retrieve(id).catch(explainStripe);

/** Where the owner confirms the payment with their bank, or gives another card. */
async function pageToPay({ v1 }: Stripe, subscription: Stripe.Subscription) {
  const invoiceId = waitingInvoiceOf(subscription);
  if (!invoiceId) return null;
  const { hosted_invoice_url: url } = await v1.invoices.retrieve(invoiceId).catch(explainStripe);
  if (!url) throw providerFailed("Stripe", "the invoice has no address.");
  return url;
}

/** The page of the switch that already waits, so that asking again makes no second invoice. */
export const resumeSwitch = async (stripe: Stripe, subscription: StoredSubscription) =>
  pageToPay(stripe, await retrieve(stripe, subscription));

/** Its page could otherwise still be paid, after the owner has chosen something else. */
export async function withdrawSwitch(stripe: Stripe, subscription: StoredSubscription) {
  if (!subscription.pendingPlanId) return;
  const invoiceId = waitingInvoiceOf(await retrieve(stripe, subscription));
  if (invoiceId) await stripe.v1.invoices.voidInvoice(invoiceId).catch(explainStripe);
}

export async function undoEnding(
  { v1 }: Stripe,
  { id, endsAt, endsWithPeriod }: StoredSubscription,
) {
  if (!endsAt) return;
  await v1.subscriptions
    .update(id, endsWithPeriod ? { cancel_at_period_end: false } : { cancel_at: "" })
    .catch(explainStripe);
}

/** Charges or credits the difference at once. Gives a page to pay at if the charge needs the owner. */
export async function startSwitch(stripe: Stripe, subscription: StoredSubscription, price: string) {
  const { id, itemId, endsWithPeriod } = subscription;
  const updated = await stripe.v1.subscriptions
    .update(id, {
      items: [{ id: itemId, price }],
      proration_behavior: "always_invoice",
      payment_behavior: "pending_if_incomplete",
      ...(endsWithPeriod && { cancel_at_period_end: false }),
    })
    .catch(explainStripe);
  // `cancel_at` cannot wait with the update, and a switch that is never paid must not undo it.
  if (!updated.pending_update && !endsWithPeriod) await undoEnding(stripe, subscription);
  return pageToPay(stripe, updated);
}

// The parts of Stripe Billing that the product uses.
import type { FastifyInstance } from "fastify";
import type Stripe from "stripe";
import { newId, type Sale } from "./ledger";
import { refusal, type Request } from "./stripe";

type Form = Record<string, string>;
type Price = Pick<Stripe.Price, "id" | "lookup_key" | "currency" | "unit_amount" | "metadata">;

interface Customer {
  id: string;
  /** As they were sent, such as `address[city]`. */
  fields: Form;
  cards: { id: string; last4: string }[];
  isDeclined?: boolean;
}

interface Subscription extends Pick<
  Stripe.Subscription,
  "id" | "status" | "cancel_at" | "cancel_at_period_end"
> {
  customer: string;
  default_payment_method: string;
  price: Price;
  periodEnd: number;
}

const MONTH_SECONDS = 30 * 86_400;

function byId<Row extends { id: string }>(rows: Row[], id?: string) {
  const row = rows.find((each) => each.id === id);
  if (!row) throw refusal(404, `No such object: ${id}`);
  return row;
}

/** What Stripe knows. A test changes it directly, as time or the portal would. */
export function createBilling() {
  const billing = {
    prices: [] as Price[],
    customers: [] as Customer[],
    subscriptions: [] as Subscription[],
    /** Awaited between reading the next list of subscriptions and sending it. */
    delayNextList: undefined as (() => Promise<unknown>) | undefined,

    customerOf(teamId: string) {
      const customer = billing.customers.find(
        ({ fields }) => fields["metadata[teamId]"] === teamId,
      );
      if (!customer) throw new Error("Stripe was never told of that team.");
      return customer;
    },

    subscriptionsOf: (teamId: string) =>
      billing.subscriptions.filter(({ customer }) => customer === billing.customerOf(teamId).id),

    /** A Checkout Session that makes a subscription once it is paid. */
    saleFor(form: Form): Partial<Sale> {
      const customer = byId(billing.customers, form.customer);
      const price = byId(billing.prices, form["line_items[0][price]"]);
      return {
        amount: price.unit_amount ?? 0,
        currency: price.currency,
        onPaid() {
          const card = { id: newId("pm"), last4: "4242" };
          customer.cards.push(card);
          billing.subscriptions.push({
            id: newId("sub"),
            customer: customer.id,
            status: "active",
            cancel_at: null,
            cancel_at_period_end: false,
            default_payment_method: card.id,
            price,
            periodEnd: Math.floor(Date.now() / 1000) + MONTH_SECONDS,
          });
        },
      };
    },
  };
  return billing;
}
export type Billing = ReturnType<typeof createBilling>;

const listOf = (data: object[]) => ({ object: "list", data });

const present = ({ price, periodEnd, ...subscription }: Subscription) => ({
  ...subscription,
  items: listOf([{ id: `si_${subscription.id}`, price, current_period_end: periodEnd }]),
});

export function serveBilling(app: FastifyInstance, billing: Billing) {
  const { prices, customers, subscriptions } = billing;

  app.get("/v1/prices", async ({ query }: Request) =>
    listOf(prices.filter(({ lookup_key }) => lookup_key === query["lookup_keys[0]"])),
  );
  app.post("/v1/prices", async ({ body }: Request) => {
    const price = {
      id: newId("price"),
      lookup_key: String(body.lookup_key),
      currency: String(body.currency),
      unit_amount: Number(body.unit_amount),
      metadata: {
        planId: String(body["metadata[planId]"]),
        mudraName: String(body["metadata[mudraName]"]),
      },
    };
    prices.push(price);
    return price;
  });

  app.post("/v1/customers", async ({ body }: Request) => {
    const id = newId("cus");
    customers.push({ id, fields: body, cards: [] });
    return { id };
  });
  app.get("/v1/customers/:id", async ({ params }: Request) => ({
    id: byId(customers, params.id).id,
    invoice_settings: { default_payment_method: null },
  }));
  app.post("/v1/customers/:id", async ({ params, body }: Request) => {
    Object.assign(byId(customers, params.id).fields, body);
    return { id: params.id };
  });
  app.delete("/v1/customers/:id", async ({ params: { id } }: Request) => {
    customers.splice(customers.indexOf(byId(customers, id)), 1);
    for (const each of subscriptions) if (each.customer === id) each.status = "canceled";
    return { id, deleted: true };
  });
  app.get("/v1/customers/:id/payment_methods", async ({ params }: Request) =>
    listOf(
      byId(customers, params.id).cards.map(({ id, last4 }) => ({
        id,
        type: "card",
        card: { brand: "visa", last4, exp_month: 4, exp_year: 2040 },
      })),
    ),
  );

  app.get("/v1/subscriptions", async ({ query }: Request) => {
    const found = subscriptions
      .filter(({ customer, status }) => customer === query.customer && status !== "canceled")
      .map(present);
    const delay = billing.delayNextList;
    billing.delayNextList = undefined;
    await delay?.();
    return listOf(found);
  });
  app.get("/v1/subscriptions/:id", async ({ params }: Request) =>
    present(byId(subscriptions, params.id)),
  );
  app.post("/v1/subscriptions/:id", async ({ params, body }: Request) => {
    const subscription = byId(subscriptions, params.id);
    if (body["items[0][price]"]) {
      if (body["items[0][id]"] !== `si_${subscription.id}`)
        throw refusal(400, "This would add a second item.");
      if (
        byId(customers, subscription.customer).isDeclined &&
        body.payment_behavior === "error_if_incomplete"
      )
        throw refusal(402, "Your card was declined.");
      subscription.price = byId(prices, body["items[0][price]"]);
    }
    if (body.cancel_at_period_end)
      subscription.cancel_at_period_end = body.cancel_at_period_end === "true";
    if (body.cancel_at === "") subscription.cancel_at = null;
    subscription.default_payment_method =
      body.default_payment_method ?? subscription.default_payment_method;
    return present(subscription);
  });
  app.delete("/v1/subscriptions/:id", async ({ params }: Request) =>
    present(Object.assign(byId(subscriptions, params.id), { status: "canceled" })),
  );

  app.post("/v1/billing_portal/sessions", async ({ body }: Request) => ({
    url: `${app.listeningOrigin}/portal/${byId(customers, body.customer).id}`,
  }));
}

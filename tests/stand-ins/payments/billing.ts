// The parts of Stripe Billing that the product uses.
import type { FastifyInstance } from "fastify";
import type Stripe from "stripe";
import { newId, type Sale, refusal } from "./ledger";
import type { Request } from "./stripe";

type Form = Record<string, string>;
type Price = Pick<Stripe.Price, "id" | "lookup_key" | "currency" | "unit_amount" | "metadata">;

interface Customer {
  id: string;
  /** As they were sent, such as `address[city]`. */
  fields: Form;
  cards: { id: string; last4: string }[];
  /** Why a charge fails while the owner is not on Stripe's page. */
  cardFault?: keyof typeof CARD_FAULTS;
}

/** For a switch of plan. While it is open, `update` is its subscription's pending update. */
interface Invoice {
  id: string;
  status: "open" | "paid" | "void";
  update: Pick<Subscription, "price"> & { cancel_at_period_end: boolean | null };
}

interface Subscription extends Pick<
  Stripe.Subscription,
  "id" | "status" | "cancel_at" | "cancel_at_period_end"
> {
  customer: string;
  default_payment_method: string;
  price: Price;
  periodEnd: number;
  invoices: Invoice[];
}

const MONTH_SECONDS = 30 * 86_400;
const CARD_FAULTS = {
  declined: "Your card was declined.",
  needsConfirming: "This payment requires additional user action before it can be completed.",
};
/** All that Stripe takes beside `pending_if_incomplete`, of what we might send. */
const MAY_BE_PENDING = /^(items|expand|payment_behavior|proration_\w+|cancel_at_period_end)\b/;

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
            invoices: [],
          });
        },
      };
    },
  };
  return billing;
}
export type Billing = ReturnType<typeof createBilling>;

const listOf = (data: object[]) => ({ object: "list", data });

const openInvoiceOf = ({ invoices }: Pick<Subscription, "invoices">) =>
  invoices.find(({ status }) => status === "open");

function present({ price, periodEnd, invoices, ...subscription }: Subscription) {
  const item = { id: `si_${subscription.id}`, price, current_period_end: periodEnd };
  const update = openInvoiceOf({ invoices })?.update;
  return {
    ...subscription,
    items: listOf([item]),
    latest_invoice: invoices.at(-1)?.id ?? null,
    pending_update: update
      ? {
          cancel_at_period_end: update.cancel_at_period_end,
          subscription_items: [{ ...item, price: update.price }],
        }
      : null,
  };
}

function applyUpdate(subscription: Subscription, { update }: Invoice) {
  subscription.price = update.price;
  subscription.cancel_at_period_end =
    update.cancel_at_period_end ?? subscription.cancel_at_period_end;
}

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

  function switchPrice(subscription: Subscription, body: Form) {
    if (body["items[0][id]"] !== `si_${subscription.id}`)
      throw refusal(400, "This would add a second item.");
    const mayWait = body.payment_behavior === "pending_if_incomplete";
    const unsupported = Object.keys(body).find((name) => !MAY_BE_PENDING.test(name));
    if (mayWait && unsupported) throw refusal(400, `\`${unsupported}\` is not supported.`);

    const price = byId(prices, body["items[0][price]"]);
    // A cheaper plan is a credit, so no card is charged.
    const isDearer = Number(price.unit_amount) > Number(subscription.price.unit_amount);
    const fault = isDearer && byId(customers, subscription.customer).cardFault;
    if (fault && body.payment_behavior === "error_if_incomplete")
      throw refusal(402, CARD_FAULTS[fault]);

    const earlier = openInvoiceOf(subscription);
    if (earlier) earlier.status = "void";
    const ends = body.cancel_at_period_end;
    const invoice: Invoice = {
      id: newId("in"),
      status: fault && mayWait ? "open" : "paid",
      update: { price, cancel_at_period_end: ends ? ends === "true" : null },
    };
    subscription.invoices.push(invoice);
    if (invoice.status === "paid") applyUpdate(subscription, invoice);
    return invoice;
  }

  app.post("/v1/subscriptions/:id", async ({ params, body }: Request) => {
    const subscription = byId(subscriptions, params.id);
    if (body["items[0][price]"] && switchPrice(subscription, body).status === "open")
      return present(subscription);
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

  const invoiceById = (id: string) =>
    byId(
      subscriptions.flatMap(({ invoices }) => invoices),
      id,
    );
  function closeInvoice(id: string, status: "paid" | "void") {
    const invoice = invoiceById(id);
    const subscription = subscriptions.find((each) => openInvoiceOf(each) === invoice);
    if (!subscription) throw refusal(400, "This invoice is no longer open.");
    invoice.status = status;
    if (status === "paid") applyUpdate(subscription, invoice);
    return { id, status };
  }
  app.get(
    "/v1/invoices/:id",
    async ({ params: { id } }: Request): Promise<Partial<Stripe.Invoice>> => ({
      id,
      status: invoiceById(id).status,
      hosted_invoice_url: `${app.listeningOrigin}/invoice/${id}`,
    }),
  );
  app.post("/v1/invoices/:id/void", async ({ params }: Request) => closeInvoice(params.id, "void"));
  // Unlike Checkout, this page sends nobody back.
  app.get("/invoice/:id", (_request, reply) =>
    reply.type("text/html").send(`<form method="post"><button>Confirm payment</button></form>`),
  );
  app.post("/invoice/:id", ({ params }: Request, reply) => {
    closeInvoice(params.id, "paid");
    return reply.type("text/html").send("<h1>Invoice paid</h1>");
  });

  app.post("/v1/billing_portal/sessions", async ({ body }: Request) => ({
    url: `${app.listeningOrigin}/portal/${byId(customers, body.customer).id}`,
  }));
}

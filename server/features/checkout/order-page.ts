import { z } from "zod";
import { defineTicket } from "@/server/features/accounts/tickets";
import { findAgent } from "@/server/features/agents/find-agent";
import { agentPage } from "@/server/features/agents/public-page";
import { findProduct } from "@/server/features/catalog/read-products";
import { usableChains } from "@/server/features/payments/accounts";
import { paymentSettings } from "@/server/features/payments/settings";
import { readTerms } from "@/server/features/payments/terms";
import { fileStore } from "@/server/platform/files/file-store";
import { NO_SUCH_PAGE, type PageRoute } from "@/server/platform/http/pages";
import type { RawRoute } from "@/server/platform/http/raw-route";
import type { Platform, Tx } from "@/server/platform/platform";
import { orderPath, productPath } from "@/shared/commerce-paths";
import type { OrderPage } from "@/shared/contracts/checkout";
import { AppError, notFound } from "@/shared/errors";
import { findOrder, findOrderByToken, isDeliverable, presentOrder } from "./find-order";
import type { OrderRow } from "./tables";

const downloadTicket = defineTicket({
  purpose: "download",
  validMinutes: 60,
  payload: z.object({ orderId: z.string() }),
});

async function howToPay({ db, config }: Platform, order: OrderRow): Promise<OrderPage["payment"]> {
  const { status, method, reference, handle, usdCents, transfer, txHash, isAbandoned } = order;
  if (status !== "pending" || isAbandoned) return null;
  if (method === "stripe" && handle) return { method, url: handle };
  if (method === "razorpay" && reference && handle)
    return {
      method,
      reference,
      keyId: handle,
      scriptUrl: config.of(paymentSettings).RAZORPAY_SCRIPT_URL,
    };

  const terms = await readTerms(db, order.teamId);
  if (method === "crypto" && usdCents)
    return { method, usdCents, transfer, txHash, chainIds: usableChains(config, terms) };
  return method === "payLater" ? { method, instructions: terms.payLater.instructions } : null;
}

export async function presentOrderPage(platform: Platform, order: OrderRow) {
  const agent = await findAgent(platform.db, order.agentId);
  if (!agent) throw notFound("order");
  return {
    ...presentOrder(order),
    agentName: agent.name,
    username: agent.username,
    payment: await howToPay(platform, order),
    canDownload: isDeliverable(order) && !!order.download,
    place: isDeliverable(order) ? order.place : null,
  };
}

export async function issueDownloadLink(tx: Tx, order: OrderRow) {
  if (!isDeliverable(order) || !order.download)
    throw new AppError(409, "no_download", "This order has nothing to download.");
  return {
    url: `${tx.config.PUBLIC_URL}/files/downloads/${await downloadTicket.issue(tx, { orderId: order.id })}`,
  };
}

/** RFC 8187, so that any name stays a name. */
const attachment = (name: string) =>
  `attachment; filename*=UTF-8''${encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;

export const downloadRoute: RawRoute = {
  url: "/files/downloads/:ticket",
  async handle({ db, transact, service }, { params: { ticket = "" } }, reply) {
    const orderId = (await transact((tx) => downloadTicket.read(tx, ticket)))?.orderId;
    const order = orderId ? await findOrder(db, orderId) : undefined;
    if (!order?.download || !isDeliverable(order))
      throw new AppError(
        404,
        "link_expired",
        "This link has expired. Get a new one from your receipt.",
      );
    void reply.header("Cache-Control", "no-store");
    if ("url" in order.download) return reply.redirect(order.download.url);

    const file = await service(fileStore).get(order.download.key);
    if (!file) throw notFound("file");
    return reply
      .type("application/octet-stream")
      .headers({
        "Content-Length": file.size,
        "Content-Disposition": attachment(order.download.name),
      })
      .send(file.body);
  },
};

/** The one page that may run a provider's script, and so the one visitor's page that is never framed. */
function payPolicy({ config }: Platform, { method, status }: OrderRow) {
  if (method !== "razorpay" || status !== "pending") return ["frame-ancestors 'none'"];
  const razorpay = `${new URL(config.of(paymentSettings).RAZORPAY_SCRIPT_URL).origin} https://*.razorpay.com`;
  return [
    "frame-ancestors 'none'",
    ...["script-src", "connect-src", "frame-src"].map(
      (directive) => `${directive} 'self' ${razorpay}`,
    ),
    "style-src 'self' 'unsafe-inline'",
  ];
}

export const checkoutPages: PageRoute[] = [
  {
    url: orderPath(":token"),
    async render(platform, { token = "" }) {
      const order = await findOrderByToken(platform.db, token);
      const agent = order && (await findAgent(platform.db, order.agentId));
      if (!agent) return NO_SUCH_PAGE;
      return {
        ...agentPage(agent, `Your order | ${agent.name}`, { page: "order", id: token }),
        policy: payPolicy(platform, order),
      };
    },
  },
  {
    url: productPath(":id"),
    async render({ db }, { id = "" }) {
      const found = z.uuid().safeParse(id).success && (await findProduct(db, id));
      if (!found || found.product.isPaused) return NO_SUCH_PAGE;
      const { agent, product } = found;
      return agentPage(agent, `${product.title} | ${agent.name}`, { page: "product", id });
    },
  },
];

import { and, eq, gt, inArray, sql } from "drizzle-orm";
import { changeBrain } from "@/server/features/brain/change-brain";
import { storeDocument } from "@/server/features/brain/save-document";
import { documents } from "@/server/features/brain/tables";
import { catalogChanged, filesReleased } from "@/server/features/catalog/events";
import { readPolicies } from "@/server/features/catalog/policies";
import {
  findProduct,
  priceSentence,
  type StockedProduct,
} from "@/server/features/catalog/read-products";
import { blockDiary } from "@/server/features/scheduling/diary/blocks";
import { fileStore } from "@/server/platform/files/file-store";
import { removeImage } from "@/server/platform/files/images";
import { listenTo } from "@/server/platform/jobs/job";
import type { Tx } from "@/server/platform/platform";
import { productPath } from "@/shared/commerce-paths";
import { policyIdSchema } from "@/shared/contracts/policies";
import { formatMoney } from "@/shared/money/money";
import { catalogMirrors, orders } from "./tables";

/** Stock is left out: it changes with every sale, and the product's card shows it live. */
function describeProduct(product: StockedProduct) {
  const { description, shippingPrice, options, locationType, place } = product;
  const labels = options.flatMap(({ label }) => label || []);
  return [
    priceSentence(product),
    shippingPrice.minor > 0 && `Shipping is ${formatMoney(shippingPrice)}.`,
    description,
    labels.length > 0 && `Choose from: ${labels.join("; ")}.`,
    locationType === "online" ? "It takes place online." : place && `It takes place at ${place}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

async function whatToKnow(tx: Tx, agentId: string, subject: string) {
  if (policyIdSchema.safeParse(subject).success) {
    const policy = (await readPolicies(tx, agentId)).find(
      ({ policyId, enabled }) => policyId === subject && enabled,
    );
    return policy && { documentTitle: policy.title, textContent: policy.content };
  }
  const product = (await findProduct(tx, subject))?.product;
  // A paused event still happens for those who have seats.
  const dates = product?.options.flatMap(({ startsAt, endsAt }) =>
    startsAt && endsAt ? { startsAt, endsAt } : [],
  );
  await blockDiary(tx, agentId, subject, dates ?? []);
  if (!product || product.isPaused) return undefined;
  return {
    documentTitle: product.title,
    textContent: describeProduct(product),
    sourceUrl: `${tx.config.PUBLIC_URL}${productPath(product.id)}`,
  };
}

/** Reads the record as it is now, under the brain's lock, so jobs may run in any order. */
const mirror = (tx: Tx, { agentId, subject }: { agentId: string; subject: string }) =>
  changeBrain(tx, agentId, async () => {
    const isMirror = and(eq(catalogMirrors.agentId, agentId), eq(catalogMirrors.subject, subject));
    await tx
      .delete(documents)
      .where(
        inArray(
          documents.id,
          tx.select({ id: catalogMirrors.documentId }).from(catalogMirrors).where(isMirror),
        ),
      );
    const knowledge = await whatToKnow(tx, agentId, subject);
    if (!knowledge) return;
    const { documentId } = await storeDocument(tx, "catalog", { ...knowledge, agentId });
    await tx.insert(catalogMirrors).values({ agentId, subject, documentId });
  });

/** An order keeps what was sold, but guests who are still to come need today's link or address. */
async function followPlace(tx: Tx, subject: string) {
  if (policyIdSchema.safeParse(subject).success) return;
  const product = (await findProduct(tx, subject))?.product;
  if (product?.type !== "Event") return;
  const optionIds = product.options.map(({ id }) => id);
  await tx
    .update(orders)
    .set({ place: product.place })
    .where(
      and(
        inArray(orders.optionId, optionIds),
        gt(orders.endsAt, tx.now),
        sql`${orders.place} is distinct from ${product.place}`,
      ),
    );
}

export const catalogListeners = [
  listenTo(catalogChanged, {
    name: "checkout.follow-place",
    lane: "quick",
    run: ({ transact }, { subject }) => transact((tx) => followPlace(tx, subject)),
  }),
  listenTo(catalogChanged, {
    name: "checkout.mirror-catalog",
    lane: "quick",
    run: ({ transact }, change) => transact((tx) => mirror(tx, change)),
  }),
  listenTo(filesReleased, {
    name: "checkout.remove-unused-files",
    lane: "outside",
    async run(platform, { images, fileKey }) {
      for (const image of images) await removeImage(platform, image);
      if (
        !fileKey ||
        (await platform.db.$count(orders, sql`${orders.download}->>'key' = ${fileKey}`))
      )
        return;
      await platform.service(fileStore).remove(fileKey);
    },
  }),
];

import { randomUUID } from "node:crypto";
import { eq, inArray } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import { assertCoverable } from "@/server/features/packs/grants";
import { assertChargeable } from "@/server/features/payments/methods";
import { readTerms } from "@/server/features/payments/terms";
import { removeEventDates, saveEventDate } from "@/server/features/scheduling/sessions/event-dates";
import { sessions } from "@/server/features/scheduling/tables";
import type { Member } from "@/server/platform/actor";
import { onlyRow } from "@/server/platform/database/database";
import { fileStore } from "@/server/platform/files/file-store";
import { saveImage } from "@/server/platform/files/images";
import type { Platform, Tx } from "@/server/platform/platform";
import {
  IMAGE_FIELDS,
  type ProductInput,
  type ProductType,
} from "@/shared/contracts/catalog/products";
import { AppError, InvalidField, invalidInput, notFound } from "@/shared/contracts/errors";
import { announceChange, filesReleased } from "./events";
import { readPrice } from "./read-price";
import { isStillToCome, requireProduct } from "./read-products";
import { listOptions } from "./stock";
import { type Download, type OptionRow, productOptions, type ProductRow, products } from "./tables";
import { type WantedOption, wantedOptions } from "./wanted-options";

const IMAGE_SIDE_PX = 1200;

interface Uploads {
  images: string[];
  file?: { key: string; name: string };
}

export const fileKeyOf = (download: Download | null | undefined) =>
  download && "key" in download ? download.key : undefined;

/** People have planned around a date that they have a seat for, so it can't quietly move or go. */
export function assertNobodyIsComing(option: OptionRow, now: Date) {
  if (!option.startsAt || option.taken === 0 || !isStillToCome(option, now)) return;
  throw new AppError(
    409,
    "event_has_guests",
    `People have seats for ${option.label}. Cancel that date first, which tells and refunds them.`,
  );
}

/** An order takes its stock from these rows, seats first, so none can slip in while they are held. */
export async function lockOptions(tx: Tx, productId: string) {
  const isIts = eq(productOptions.productId, productId);
  const ids = () => tx.select({ id: productOptions.id }).from(productOptions).where(isIts);
  await tx
    .select()
    .from(sessions)
    .where(inArray(sessions.id, ids()))
    .orderBy(sessions.id)
    .for("update");
  await ids().orderBy(productOptions.id).for("update");
  return listOptions(tx, isIts);
}

export async function removeOptions(tx: Tx, options: Pick<OptionRow, "id">[]) {
  const ids = options.map(({ id }) => id);
  await removeEventDates(tx, ids);
  await tx.delete(productOptions).where(inArray(productOptions.id, ids));
}

async function saveOptions(
  tx: Tx,
  product: ProductRow,
  stored: OptionRow[],
  wanted: WantedOption[],
) {
  const gone = stored.filter(({ id }) => !wanted.some((option) => option.id === id));
  for (const option of gone) assertNobodyIsComing(option, tx.now);
  await removeOptions(tx, gone);

  for (const [position, { id, ...fields }] of wanted.entries()) {
    const before = stored.find((option) => option.id === id);
    const isMoved =
      before?.startsAt?.getTime() !== fields.startsAt?.getTime() ||
      before?.endsAt?.getTime() !== fields.endsAt?.getTime();
    if (isMoved && fields.startsAt && fields.startsAt <= tx.now)
      throw invalidInput(`${fields.label} is in the past.`);
    if (before && isMoved) assertNobodyIsComing(before, tx.now);

    const { label, stock, startsAt, endsAt } = fields;
    const row = { label, position, stock: startsAt ? null : stock };
    const saved = onlyRow(
      await (before
        ? tx.update(productOptions).set(row).where(eq(productOptions.id, before.id)).returning()
        : tx
            .insert(productOptions)
            .values({ ...row, productId: product.id })
            .returning()),
    );
    const { agentId, title } = product;
    if (startsAt && endsAt)
      await saveEventDate(tx, { id: saved.id, agentId, title, startsAt, endsAt, seatsLeft: stock });
  }
}

function chooseDownload(
  { fileUrl, uploadType }: ProductInput,
  uploads: Uploads,
  stored?: Download | null,
) {
  const link = fileUrl && uploadType !== "file" ? { url: fileUrl } : undefined;
  const download = (uploadType === "url" ? link : (uploads.file ?? link)) ?? stored;
  if (!download) throw invalidInput("Add the file that buyers get, or a link to it.");
  return download;
}

async function readGrant(tx: Tx, { agentId, credits, eventTypeIds = [], validDays }: ProductInput) {
  if (!credits) throw new InvalidField("Say how many sessions the pack has.", "credits");
  await assertCoverable(tx, agentId, eventTypeIds);
  return { credits, eventTypeIds, validDays: validDays ?? null };
}

async function readMembership(tx: Tx, input: ProductInput) {
  const { agentId, priceType, interval, credits = null, eventTypeIds = [] } = input;
  if (priceType === "free") throw new InvalidField("A membership needs a price.", "price");
  if (!interval) throw new InvalidField("Choose monthly or yearly.", "interval");
  await assertCoverable(tx, agentId, eventTypeIds);
  return { interval, grant: { credits, eventTypeIds, validDays: null } };
}

/** `currency` may be any, where the form offers only those that a team can choose. */
export async function writeProduct(
  tx: Tx,
  actor: Member,
  type: ProductType,
  { currency: chosen, ...input }: Omit<ProductInput, "currency"> & { currency?: string },
  uploads: Uploads = { images: [] },
) {
  const agent = await requireAgent(tx, actor, input.agentId);
  const before = input.productId
    ? (await requireProduct(tx, actor, input.productId)).product
    : undefined;
  if (before && before.agentId !== agent.id) throw notFound("product");
  if (before && before.type !== type)
    throw invalidInput("A product can't change its type. Add a new one instead.");

  const currency = before?.price.currency ?? chosen ?? (await readTerms(tx, agent.teamId)).currency;
  const price = readPrice(input.priceType === "paid" ? input.price : "0", currency);
  if (input.priceType === "paid" && price.minor === 0)
    throw invalidInput("Give a price above zero, or make it free.");
  const shippingPrice = readPrice(input.shippingPrice ?? "0", currency);
  await assertChargeable(tx, agent.teamId, { minor: price.minor + shippingPrice.minor, currency });
  const kept = before?.images.filter((image) => input.keptImages?.includes(image) ?? true) ?? [];
  const images = [...kept, ...uploads.images];
  if (images.length > IMAGE_FIELDS.length)
    throw invalidInput(`A product can have up to ${IMAGE_FIELDS.length} images.`);

  const { title, description, category, ctaButton } = input;
  const fields = {
    title,
    description,
    category,
    ctaButton,
    price,
    images,
    shippingPrice,
    taxRate: input.taxRate ?? null,
    grant: type === "pack" ? await readGrant(tx, input) : null,
    ...(type === "membership" && (await readMembership(tx, input))),
    isPaused: input.isPaused,
    questions: input.checkOutCustomerDetails ?? [],
    download: type === "digitalProduct" ? chooseDownload(input, uploads, before?.download) : null,
    locationType: input.locationType ?? input.eventType ?? null,
    place: input.address ?? null,
    timeZone: input.timeZone ?? null,
  };
  const stored = before ? await lockOptions(tx, before.id) : [];
  const product = onlyRow(
    await (before
      ? tx.update(products).set(fields).where(eq(products.id, before.id)).returning()
      : tx
          .insert(products)
          .values({ ...fields, type, agentId: agent.id, createdAt: tx.now })
          .returning()),
  );
  const { id } = product;
  await saveOptions(tx, product, stored, wantedOptions(type, input, stored));

  await announceChange(tx, agent, id);
  const replacedKey = [fileKeyOf(before?.download), uploads.file?.key].find(
    (key) => key && key !== fileKeyOf(fields.download),
  );
  await tx.record(filesReleased, {
    images: before?.images.filter((image) => !kept.includes(image)) ?? [],
    fileKey: replacedKey,
  });
  return (await requireProduct(tx, actor, id)).product;
}

/** Files are stored before the transaction, and released again if it fails. */
export async function saveProduct(
  platform: Platform,
  actor: Member,
  type: ProductType,
  input: ProductInput,
) {
  await requireAgent(platform.db, actor, input.agentId);
  const uploads: Uploads = { images: [] };
  try {
    for (const image of IMAGE_FIELDS.flatMap((name) => input[name] ?? []))
      uploads.images.push(await saveImage(platform, image, IMAGE_SIDE_PX));
    if (input.digitalFile) {
      if (input.digitalFile.size === 0) throw invalidInput("That file is empty.");
      uploads.file = { key: `products/${randomUUID()}`, name: input.digitalFile.name };
      await platform.service(fileStore).put(uploads.file.key, input.digitalFile);
    }
    return await platform.transact((tx) => writeProduct(tx, actor, type, input, uploads));
  } catch (error) {
    await platform.transact((tx) =>
      tx.record(filesReleased, { images: uploads.images, fileKey: uploads.file?.key }),
    );
    throw error;
  }
}

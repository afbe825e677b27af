// Makes a review, from any text. Nothing is sold or bookable because of it.
import { randomUUID } from "node:crypto";
import { and, eq, sql } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import { isDocument, isListed } from "@/server/features/brain/read-documents";
import { documents } from "@/server/features/brain/tables";
import { findInTexts } from "@/server/features/sources/business/find-in-texts";
import type { Texts } from "@/server/features/sources/business/read-texts";
import type { Member } from "@/server/platform/actor";
import { storable } from "@/server/platform/calls/storable";
import type { Platform } from "@/server/platform/platform";
import { AppError, notFound } from "@/shared/contracts/errors";
import {
  type Evidence,
  type Findings,
  MOST_OFFERS,
  MOST_PAGES_REVIEWED,
  type ReviewedPicture,
} from "@/shared/contracts/review";
import { MOST_STAFF } from "@/shared/contracts/scheduling/event-types";
import { withModelsFindings } from "./ask-model";
import { notePrices } from "./price-changes";
import { asFarAsRead, readDocuments } from "./read-documents";
import { lockReview, saveReview } from "./review-row";
import type { Waiting } from "./tables";

const DOLLARS_BY_ZONE: [RegExp, string][] = [
  [/^Australia\//, "AUD"],
  [/^Pacific\/Auckland/, "NZD"],
  [/^Asia\/Singapore/, "SGD"],
  [/^America\/(?:Toronto|Vancouver|Edmonton|Winnipeg|Halifax|Regina|St_Johns)/, "CAD"],
];

interface Material extends Texts {
  /** What the text cannot tell. */
  look?: Pick<Findings, "name" | "logo" | "color">;
  /** Shown above the review. */
  notices?: string[];
  /** For text that may be misread: each value passes through `mark` before it is kept. */
  unsure?: {
    mark: <Found extends Evidence>(found: Found) => Found;
    present: (findings: Findings) => ReviewedPicture;
  };
}

const marked = (found: Findings, mark: NonNullable<Material["unsure"]>["mark"]): Findings => ({
  phone: found.phone && mark(found.phone),
  email: found.email && mark(found.email),
  address: found.address && mark(found.address),
  hours: found.hours && mark(found.hours),
  offers: found.offers.map(mark),
  staff: found.staff.map(mark),
  policies: found.policies.map(mark),
});

/** A page with a `documentId` is watched for changed prices from then on. */
export async function reviewTexts(platform: Platform, agent: AgentRow, material: Material) {
  const texts = {
    pages: material.pages.map(asFarAsRead),
    dollar: material.dollar ?? DOLLARS_BY_ZONE.find(([zones]) => zones.test(agent.timezone))?.[1],
  };
  const { findings: byRules, offersByPage } = await findInTexts(platform, texts);
  const { findings: found, notice } = await withModelsFindings(platform, agent, texts, byRules);
  const { unsure } = material;
  const findings = unsure ? marked(found, unsure.mark) : found;
  const notices = [
    ...(material.notices ?? []),
    ...texts.pages
      .filter((page, at) => page !== material.pages[at])
      .map(({ title }) => `${title} is long, so only its start was read.`),
    ...(findings.offers.length > MOST_OFFERS
      ? [`Only the first ${MOST_OFFERS} of ${findings.offers.length} prices are listed.`]
      : []),
    ...(notice ? [notice] : []),
  ];
  const pages = texts.pages.map(({ title, url, documentId }) => ({ title, url, documentId }));
  const waiting: Waiting = {
    ...findings,
    ...material.look,
    offers: findings.offers.slice(0, MOST_OFFERS),
    staff: findings.staff.slice(0, MOST_STAFF - 1),
    reviewId: randomUUID(),
    pages,
    notices,
    picture: unsure?.present({ ...found, offers: [...found.offers, ...offersByPage.flat()] }),
  };
  await platform.transact(async (tx) => {
    await lockReview(tx, agent.id);
    for (const [at, page] of pages.entries()) {
      const offers = offersByPage[at] ?? [];
      await notePrices(tx, agent, page, unsure ? offers.map(unsure.mark) : offers);
    }
    await saveReview(tx, agent, { waiting: storable(waiting) as Waiting });
  });
}

export async function reviewDocuments(
  platform: Platform,
  actor: Member,
  { agentId, documentId, savedFrom }: { agentId: string; documentId?: string; savedFrom?: string },
) {
  const agent = await requireAgent(platform.db, actor, agentId);
  const host = savedFrom && new URL(savedFrom).host.replace(/^www\./, "");
  const isOfSite = host
    ? sql`split_part(${documents.sourceUrl}, '/', 3) in (${host}, ${`www.${host}`})`
    : undefined;
  const { pages, hasMore } = await readDocuments(
    platform.db,
    documentId
      ? isDocument({ agentId, documentId })
      : and(eq(documents.agentId, agentId), isListed, isOfSite),
  );
  if (documentId && pages.length === 0) throw notFound("document");
  if (pages.length === 0)
    throw new AppError(
      409,
      "nothing_to_review",
      "The brain has no such page yet. Add one, then review it.",
    );
  const notices = hasMore ? [`Only the newest ${MOST_PAGES_REVIEWED} documents were read.`] : [];
  await reviewTexts(platform, agent, { pages, notices });
}

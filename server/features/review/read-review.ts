import { requireAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import { readRecord } from "@/server/features/business/record";
import { readPolicies } from "@/server/features/catalog/policies";
import { waysToPay } from "@/server/features/payments/methods";
import { readTerms } from "@/server/features/payments/terms";
import { findDiary } from "@/server/features/scheduling/diary/diary";
import { schedulingSettings } from "@/server/features/scheduling/settings";
import type { Member } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import type { WeeklyHours } from "@/shared/contracts/hours";
import type { Review } from "@/shared/contracts/review";
import { presentChanges } from "./price-changes";
import { hasFileNamed } from "./review-picture";
import { findReview } from "./review-row";
import { listSold, readPagePrices, type Sold, soldAs } from "./sold";
import type { Waiting } from "./tables";

const inWords = (hours?: WeeklyHours | null) =>
  (hours ?? [])
    .filter(({ available }) => available)
    .map(
      ({ day, timeSlots }) =>
        `${day.slice(0, 3)} ${timeSlots.map((slot) => `${slot.startTime}–${slot.endTime}`).join(" and ")}`,
    )
    .join(", ");

/** So that accepting what is ticked is never refused for being too much. */
function withinLimit(offers: Review["offers"], sold: Sold[], limit: number) {
  const room = limit - sold.filter(({ kind }) => kind === "service").length;
  const over = offers
    .filter(({ kind, doubt }) => kind === "service" && !doubt)
    .slice(Math.max(0, room));
  const doubt = `An agent can have up to ${limit} services. Untick another to take this one.`;
  return offers.map((offer) => (over.includes(offer) ? { ...offer, doubt } : offer));
}

async function presentReview(
  { db, config }: Platform,
  agent: AgentRow,
  waiting: Waiting,
  sold: Sold[],
): Promise<Review> {
  const [record, diary] = [await readRecord(db, agent.id), await findDiary(db, agent.id)];
  const policies = await readPolicies(db, agent.id);
  const terms = await readTerms(db, agent.teamId);
  const currency = waiting.offers[0]?.currency ?? terms.currency;
  const earlier = await readPagePrices(db, waiting.pages);
  const offers = waiting.offers.map((offer, offerId) => ({
    ...offer,
    offerId,
    thing: soldAs(sold, offer, earlier(offer)?.soldId),
  }));
  // Accepting hours replaces the diary's, those that visitors are told, and their note.
  const otherHours = [diary?.availability, record.hours]
    .map(inWords)
    .find((hours) => hours && hours !== inWords(waiting.hours?.value));
  const note = waiting.hours?.note;
  const otherNote = note && note !== record.hoursNote ? record.hoursNote : "";
  const hasEarlierText =
    waiting.picture && (await hasFileNamed(db, agent.id, waiting.picture.title));
  const current = {
    name: agent.name,
    logo: agent.logo ? "your logo" : "",
    color: agent.themeColors.primary ?? "",
    phone: record.phone,
    email: record.email,
    address: record.address,
    hours: otherHours ?? otherNote,
    payLater: terms.payLater.instructions ? "the instructions that you turned off" : "",
    pictureText: hasEarlierText ? "the text that was saved from this file before" : "",
    ...Object.fromEntries(policies.map(({ policyId, content }) => [policyId, content])),
  };
  const isOff = diary && !diary.isActive;
  return {
    ...waiting,
    notices: [
      ...waiting.notices,
      ...(isOff ? ["Booking is turned off. Turn it on under Calendar, Manage."] : []),
    ],
    offers: withinLimit(
      offers.filter(({ thing }) => !thing),
      sold,
      config.of(schedulingSettings).LIMIT_EVENT_TYPES,
    ),
    policies: waiting.policies.map((found) =>
      policies.some((own) => own.policyId === found.policyId && own.content && !own.enabled)
        ? { ...found, doubt: "You have turned this policy off." }
        : found,
    ),
    alreadyOffered: [...new Set(offers.flatMap(({ thing }) => thing?.title ?? []))],
    current,
    currency,
    hasDiary: !!diary,
    hasWayToPay: (await waysToPay(db, config, agent.teamId, terms, currency)).length > 0,
  };
}

export async function readReview(platform: Platform, actor: Member, agentId: string) {
  const agent = await requireAgent(platform.db, actor, agentId);
  const { waiting, changes = [] } = (await findReview(platform.db, agentId)) ?? {};
  const sold = await listSold(platform.db, agentId);
  return {
    review: waiting ? await presentReview(platform, agent, waiting, sold) : null,
    changes: presentChanges(changes, sold),
  };
}

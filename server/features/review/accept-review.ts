// Accepting is one transaction, through the actions of the features that own each thing.
import { saveLogo } from "@/server/features/agents/appearance/logo";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import { updateAgent } from "@/server/features/agents/update-agent";
import { answersMayDiffer } from "@/server/features/brain/change-brain";
import { readRecord, saveRecord } from "@/server/features/business/record";
import { savePolicy } from "@/server/features/catalog/policies";
import { isSamePhrase } from "@/server/features/language/phrases";
import { hasTerms, readTerms, saveTerms } from "@/server/features/payments/terms";
import { findDiary, openDiary, saveDiary } from "@/server/features/scheduling/diary/diary";
import { isOwnDiary, listStaff } from "@/server/features/scheduling/diary/staff";
import { saveStaff } from "@/server/features/scheduling/staff/save-staff";
import { storeFile } from "@/server/features/sources/files/upload-document";
import type { Member } from "@/server/platform/actor";
import { assertAccess } from "@/server/platform/calls/access";
import { transactGivingWay } from "@/server/platform/database/give-way";
import { removeImage } from "@/server/platform/files/images";
import type { Platform, Tx } from "@/server/platform/platform";
import { MAX_PROMPT_LENGTH } from "@/shared/agents/limits";
import { AppError } from "@/shared/contracts/errors";
import { enablePayLaterContract } from "@/shared/contracts/payments";
import type { Acceptance } from "@/shared/contracts/review";
import { CURRENCIES } from "@/shared/money/currencies";
import { acceptChanges, acceptOffers } from "./accept-offers";
import { findReview, lockReview, saveReview } from "./review-row";
import type { Waiting } from "./tables";

/** Each is answered from a record that was just saved, so none leads to "I don't know". */
function firstQuestions({ offers, hours, address }: Acceptance) {
  const service = offers.find(({ kind }) => kind === "service");
  const other = offers.find((offer) => offer !== service) ?? service;
  return [
    service && `Can I book ${service.title}?`,
    other && `How much is ${other.title}?`,
    hours && "When are you open?",
    address && "Where are you?",
  ].filter((question): question is string => !!question && question.length <= MAX_PROMPT_LENGTH);
}

async function acceptDetails(
  tx: Tx,
  actor: Member,
  agent: AgentRow,
  input: Acceptance,
  logo?: string,
) {
  const { name, color, phone, email, address, hours, hoursNote } = input;
  const needsPrompts = agent.prompts.length === 0 && agent.language === "en";
  await updateAgent(tx, actor, agent.id, {
    name,
    logo,
    // An agent that a script made has no zone of its own, and hours mean nothing without one.
    timezone: hours && agent.timezone === "UTC" ? input.timezone : undefined,
    themeColors: color ? { ...agent.themeColors, primary: color } : undefined,
    prompts: needsPrompts ? firstQuestions(input) : undefined,
  });
  const record = await readRecord(tx, agent.id);
  await saveRecord(tx, actor, {
    ...record,
    agentId: agent.id,
    phone: phone ?? record.phone,
    email: email ?? record.email,
    address: address ?? record.address,
    hours: hours ?? record.hours,
    hoursNote: hoursNote ?? record.hoursNote,
  });
  for (const policy of input.policies)
    await savePolicy(tx, actor, { ...policy, agentId: agent.id, enabled: true });
}

/** A shop's hours open no diary. Returns the id of each of `staff`. */
async function acceptDiary(tx: Tx, actor: Member, agent: AgentRow, input: Acceptance) {
  const { hours, staff, offers, timezone = agent.timezone } = input;
  const isNeeded = staff.length > 0 || offers.some(({ kind }) => kind === "service");
  const isNew = !(await findDiary(tx, agent.id));
  if (isNew && !isNeeded) return [];
  const record = await readRecord(tx, agent.id);
  const diary = await openDiary(tx, agent, timezone);
  const address = diary.address || (isNeeded ? record.address : "");
  // A new diary keeps to the hours that visitors are told, even if the owner set those before.
  const availability = (isNew ? record.hours : hours) ?? undefined;
  await saveDiary(tx, agent, { availability, address });

  const ids: string[] = [];
  for (const { name, isOwner } of staff) {
    const all = await listStaff(tx, agent.id);
    const own = isOwner ? all.find((one) => isOwnDiary(one) && !one.name) : undefined;
    const known = all.find((one) => isSamePhrase(one.name, name));
    ids.push(
      known?.id ?? (await saveStaff(tx, actor, { agentId: agent.id, staffId: own?.id, name })).id,
    );
  }
  return ids;
}

async function acceptPayLater(
  tx: Tx,
  actor: Member,
  { payLater: instructions, offers }: Acceptance,
) {
  if (!instructions) return;
  // The instructions may hold bank details, so they are guarded as their own call is.
  assertAccess(actor, enablePayLaterContract);
  const terms = await readTerms(tx, actor.teamId);
  // A team that has never chosen a currency takes its site's.
  const ofSite = CURRENCIES.find((code) => code === offers[0]?.currency);
  const currency = (await hasTerms(tx, actor.teamId)) ? terms.currency : (ofSite ?? terms.currency);
  await saveTerms(tx, actor.teamId, {
    currency,
    payLater: { ...terms.payLater, enabled: true, instructions },
  });
}

/** Returns the logo that is left over. */
async function accept(tx: Tx, actor: Member, input: Acceptance, logo?: string) {
  const { agentId, reviewId, offers } = input;
  const { waiting, closedId, changes } = await lockReview(tx, agentId);
  const isOpen = !!reviewId && waiting?.reviewId === reviewId;
  if (reviewId && !isOpen && reviewId !== closedId)
    throw new AppError(
      409,
      "review_replaced",
      "A newer review has replaced this one. Reload the page to see it.",
    );
  // The brain's lock comes before the agent's, as it does when a page is indexed.
  await answersMayDiffer(tx, agentId);
  const agent = await requireAgent(tx, actor, agentId);
  await saveReview(tx, agent, {
    changes: await acceptChanges(tx, actor, agent, changes, input.changes),
    ...(isOpen && { waiting: null, closedId: reviewId }),
  });
  if (!isOpen) return logo;

  await acceptDetails(tx, actor, agent, input, logo);
  await acceptPayLater(tx, actor, input);
  const staffIds = await acceptDiary(tx, actor, agent, input);
  await acceptOffers(tx, actor, agent, { offers, found: waiting.offers, staffIds });
  if (waiting.picture && input.pictureText) {
    const text = { documentTitle: waiting.picture.title, textContent: input.pictureText };
    await storeFile(tx, actor, { ...text, agentId, isEdited: true });
  }
  return logo && agent.logo;
}

const storeLogo = (platform: Platform, { value }: NonNullable<Waiting["logo"]>) =>
  saveLogo(platform, new Blob([Buffer.from(value.slice(value.indexOf(",") + 1), "base64")]));

export async function acceptReview(platform: Platform, actor: Member, input: Acceptance) {
  await requireAgent(platform.db, actor, input.agentId);
  const picture = input.takesLogo && (await findReview(platform.db, input.agentId))?.waiting?.logo;
  const logo = picture ? await storeLogo(platform, picture) : undefined;
  let leftOver: string | null | undefined = logo;
  try {
    leftOver = await transactGivingWay(platform, (tx) => accept(tx, actor, input, logo));
  } finally {
    await removeImage(platform, leftOver);
  }
}

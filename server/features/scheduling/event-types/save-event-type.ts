import { eq } from "drizzle-orm";
import type { AgentRow } from "@/server/features/agents/tables";
import { assertChargeable } from "@/server/features/payments/methods";
import { onlyRow } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { AppError, InvalidField, invalidInput } from "@/shared/contracts/errors";
import {
  type ClassTerms,
  DEFAULT_TERMS,
  type EventTypeTerms,
} from "@/shared/contracts/scheduling/event-types";
import { upFrontOf } from "@/shared/money/order-total";
import { offeredBy } from "@/shared/scheduling/terms";
import { redrawClass } from "../classes/lay-out";
import { openDiary } from "../diary/diary";
import { listEventTypes, requireEventType } from "../diary/event-types";
import { listStaff, nameOfStaff, pickStaff } from "../diary/staff";
import { placeFreed } from "../events";
import { schedulingSettings } from "../settings";
import { type EventTypeRow, eventTypes } from "../tables";

async function assertStaffed(tx: Tx, agent: AgentRow, eventType: EventTypeRow) {
  const { staffIds, roomIds, staffTerms, price, title } = eventType;
  const all = await listStaff(tx, agent.id);
  for (const [field, ids, kind] of [
    ["staffIds", staffIds, "person"],
    ["roomIds", roomIds, "room"],
  ] as const) {
    const wrong = ids.map((id) => pickStaff(all, id)).find((one) => one.kind !== kind);
    if (wrong) throw new InvalidField(`${nameOfStaff(wrong, agent)} is not a ${kind}.`, field);
    if (eventType.seats && ids.length > 1)
      throw new InvalidField(
        "A class has one teacher and one room. Change a single date in the calendar.",
        field,
      );
  }
  for (const [index, own] of staffTerms.entries()) {
    const name = nameOfStaff(pickStaff(all, own.staffId), agent);
    if (!offeredBy(eventType, agent.id).includes(own.staffId))
      throw new InvalidField(
        `${name} doesn't offer ${title}. Add them to it first.`,
        `staffTerms.${index}.staffId`,
      );
    if (own.price && own.price.currency !== price?.currency)
      throw new InvalidField(
        `${name} can have a price of their own only while ${title} has one, in the same currency.`,
        `staffTerms.${index}.price`,
      );
  }
}

async function assertDepositFits(tx: Tx, agent: AgentRow, { upFront, price }: EventTypeRow) {
  if (!price) return;
  if (upFront.kind === "fixed" && upFront.minor >= price.minor)
    throw new InvalidField("The deposit must be less than the price.", "upFront");
  await assertChargeable(tx, agent.teamId, { ...price, minor: upFrontOf(upFront, price.minor) });
}

/** Whatever refuses here undoes the write before it. */
async function followSave(
  tx: Tx,
  agent: AgentRow,
  saved: EventTypeRow,
  given: Partial<EventTypeRow>,
) {
  const prices = [given, ...(given.staffTerms ?? [])].flatMap(({ price }) => price ?? []);
  for (const price of prices) await assertChargeable(tx, agent.teamId, price);
  if (given.upFront ?? given.price) await assertDepositFits(tx, agent, saved);
  await assertStaffed(tx, agent, saved);
  if (saved.seats) await redrawClass(tx, agent, saved);
  await tx.record(placeFreed, { agentId: agent.id });
  return saved;
}

export async function createEventType(
  tx: Tx,
  agent: AgentRow,
  {
    timezone,
    createdAt = tx.now,
    ...terms
  }: Partial<EventTypeTerms & ClassTerms & { timezone: string; createdAt: Date }>,
) {
  await openDiary(tx, agent, timezone);
  const limit = tx.config.of(schedulingSettings).LIMIT_EVENT_TYPES;
  if ((await listEventTypes(tx, agent.id)).length >= limit)
    throw new AppError(
      409,
      "too_many_event_types",
      `An agent can have up to ${limit} event types.`,
    );
  const values = { ...DEFAULT_TERMS, ...terms, agentId: agent.id, createdAt };
  return followSave(
    tx,
    agent,
    onlyRow(await tx.insert(eventTypes).values(values).returning()),
    terms,
  );
}

export async function updateEventType(
  tx: Tx,
  agent: AgentRow,
  eventTypeId: string,
  changes: Partial<EventTypeRow>,
) {
  await openDiary(tx, agent);
  const before = await requireEventType(tx, agent.id, eventTypeId);
  if (changes.seats && !before.seats)
    throw invalidInput(
      `${before.title} is an appointment, and can't become a class. Add a new class.`,
    );
  // Someone who is taken off it takes their own terms along.
  const offering = offeredBy({ staffIds: changes.staffIds ?? before.staffIds }, agent.id);
  const staffTerms =
    changes.staffTerms ?? before.staffTerms.filter(({ staffId }) => offering.includes(staffId));
  const rows = await tx
    .update(eventTypes)
    .set({ ...changes, staffTerms })
    .where(eq(eventTypes.id, before.id))
    .returning();
  return followSave(tx, agent, onlyRow(rows), changes);
}

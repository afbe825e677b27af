import { and, eq, sql } from "drizzle-orm";
import type { AgentRow } from "@/server/features/agents/tables";
import { keepPayable } from "@/server/features/payments/methods";
import type { Db } from "@/server/platform/database/database";
import { prepared } from "@/server/platform/database/prepared";
import { notFound } from "@/shared/contracts/errors";
import { type EventTypeRow, eventTypes } from "../tables";

const eventTypesOf = prepared("list_event_types", (db) =>
  db
    .select()
    .from(eventTypes)
    .where(and(eq(eventTypes.agentId, sql.placeholder("agentId")), eq(eventTypes.isDeleted, false)))
    .orderBy(eventTypes.createdAt, eventTypes.id),
);

/** Oldest first. The first is the agent's default. */
export const listEventTypes = (db: Db, agentId: string) => eventTypesOf(db).execute({ agentId });

/** What visitors are offered: one with a price needs a way to pay it. */
export const listBookableEventTypes = async (db: Db, agent: AgentRow) =>
  keepPayable(db, agent.teamId, await listEventTypes(db, agent.id));

export function pickEventType(all: EventTypeRow[], eventTypeId: string | null) {
  const eventType = all.find(({ id }) => id === eventTypeId);
  if (!eventType) throw notFound("event type");
  return eventType;
}

export const requireEventType = async (db: Db, agentId: string, eventTypeId: string) =>
  pickEventType(await listEventTypes(db, agentId), eventTypeId);

export const presentEventType = (eventType: EventTypeRow) => ({
  ...eventType,
  eventTypeId: eventType.id,
});

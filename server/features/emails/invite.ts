import ical, { ICalCalendarMethod, type ICalEventData, ICalEventStatus } from "ical-generator";
import type { AgentRow } from "@/server/features/agents/tables";
import type { Db } from "@/server/platform/database/database";
import { findOwner } from "./mail-visitor";

/** An invite from the business, or its withdrawal if the event is cancelled. */
export async function inviteTo(db: Db, agent: AgentRow, event: ICalEventData) {
  const owner = await findOwner(db, agent);
  const method =
    event.status === ICalEventStatus.CANCELLED
      ? ICalCalendarMethod.CANCEL
      : ICalCalendarMethod.REQUEST;
  const organizer = owner && { name: agent.name, email: owner.email };
  return { method, content: ical({ method, events: [{ ...event, organizer }] }).toString() };
}

import type { AgentRow } from "@/server/features/agents/tables";
import type { Db } from "@/server/platform/database/database";
import type { Period } from "@/shared/contracts/scheduling/slots";
import { formatDate } from "@/shared/time/time";
import { listBookableEventTypes } from "../diary/event-types";
import { listPlaces } from "../slots/list-places";
import { findOffer } from "../slots/offer";
import { presentPlace, rangeOf } from "../slots/schedule";

export async function readTimetable(
  db: Db,
  now: Date,
  agent: AgentRow,
  asked: Period & { eventTypeId?: string },
) {
  const classes = (await listBookableEventTypes(db, agent)).filter(
    ({ id, seats }) => seats && id === (asked.eventTypeId ?? id),
  );
  const dates = [];
  for (const { id: eventTypeId, title } of classes) {
    const offer = await findOffer(db, agent, { eventTypeId });
    for (const place of offer
      ? await listPlaces(db, now, offer, rangeOf(asked, now), new Map())
      : []) {
      const { day, ...slot } = presentPlace(place, asked.userTimezone);
      if (place.seat)
        dates.push({ ...slot, ...place.seat, eventTypeId, title, date: formatDate(day) });
    }
  }
  return dates.sort((a, b) => +a.start - +b.start);
}

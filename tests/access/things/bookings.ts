import { calendarConnections } from "@/server/features/scheduling/tables";
import { onlyRow } from "@/server/platform/database/database";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { grantCreditsContract } from "@/shared/contracts/packs";
import { bookContract } from "@/shared/contracts/scheduling/bookings";
import { scheduleContract } from "@/shared/contracts/scheduling/slots";
import { blockTimeContract } from "@/shared/contracts/scheduling/desk";
import { saveCalendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { saveStaffContract } from "@/shared/contracts/scheduling/staff";
import { joinWaitlistContract } from "@/shared/contracts/scheduling/waitlist";
import { parseDate, spanOfDays } from "@/shared/time/time";
import type { MakeThings } from "../thing";

export default (async ({ server, owner, agentId, teamId, secret }) => {
  const { eventTypeId } = await owner.call(createEventTypeContract, { agentId, title: "Lesson" });
  await owner.call(saveCalendarSettingsContract, {
    agentId,
    zoomLink: `https://zoom.example/${secret}`,
  });
  const { days } = await owner.call(scheduleContract, { agentId, userTimezone: "UTC" });
  const { date = "", slots = [] } = days.findLast(({ available }) => available) ?? {};
  const when = { date, startTime: slots[0]?.startTime ?? "", userTimezone: "UTC" };
  const { bookingId, sessionId } = await owner.call(bookContract, {
    ...when,
    agentId,
    name: secret,
    userId: "client@example.com",
  });

  // The day is full for the only one who gives this.
  const { staffId } = await owner.call(saveStaffContract, { agentId, name: "Tom" });
  const terms = { agentId, title: "Course", staffIds: [staffId] };
  const course = await owner.call(createEventTypeContract, terms);
  const { start, end } = spanOfDays(parseDate(date), 1, "UTC");
  await owner.call(blockTimeContract, {
    agentId,
    staffId,
    title: secret,
    start: new Date(start).toISOString(),
    end: new Date(end).toISOString(),
  });
  const { entryId } = await owner.call(joinWaitlistContract, {
    ...when,
    agentId,
    eventTypeId: course.eventTypeId,
    name: secret,
    userId: "client@example.com",
  });

  // Revoked, so that no call tries to read it.
  const { db, secrets, now } = server.platform();
  const connection = {
    teamId,
    provider: "ical" as const,
    label: secret,
    sealedAccess: secrets.seal(secret),
    isRevoked: true,
    connectedAt: now(),
  };
  const { id: connectionId } = onlyRow(
    await db.insert(calendarConnections).values(connection).returning(),
  );
  const [lead] = await owner.all(listLeadsContract, { agentId, search: "client@example.com" });
  const { grantId } = await owner.call(grantCreditsContract, {
    leadId: lead?.leadId ?? "",
    title: secret,
    credits: 5,
    eventTypeIds: [eventTypeId],
    reason: secret,
  });
  return { grantId, eventTypeId, bookingId, sessionId, staffId, entryId, connectionId };
}) satisfies MakeThings;

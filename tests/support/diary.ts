import type { z } from "zod";
import type { Client } from "@/shared/client/client";
import { bookContract, rescheduleContract } from "@/shared/contracts/scheduling/bookings";
import { availableSlotsContract } from "@/shared/contracts/scheduling/slots";
import {
  type DiarySettings,
  saveCalendarSettingsContract,
} from "@/shared/contracts/scheduling/diary";
import {
  createEventTypeContract,
  type EventTypeTerms,
} from "@/shared/contracts/scheduling/event-types";
import { WEEKDAYS } from "@/shared/time/time";
import { newEmail, type TestServer } from "./test-server";

export const FRIDAY = "05-MAR-2027";

export const everyDay = (startTime: string, endTime: string) =>
  WEEKDAYS.map((day) => ({ day, available: true, timeSlots: [{ startTime, endTime }] }));

interface Scene {
  now?: string;
  hours?: Partial<DiarySettings>;
  terms?: Partial<EventTypeTerms>;
}

/** On Monday 1 March 2027, a business that offers hour-long lessons from 9 to 12 every day. */
export async function openDiary(
  server: TestServer,
  { now = "2027-03-01T00:00:00Z", hours, terms }: Scene = {},
) {
  server.nowIs(now);
  const business = await server.business();
  const { owner, agentId } = business;
  const userTimezone = hours?.timezone ?? "UTC";
  await owner.call(saveCalendarSettingsContract, {
    agentId,
    availability: everyDay("09:00", "12:00"),
    ...hours,
  });
  const { eventTypeId } = await owner.call(createEventTypeContract, {
    agentId,
    title: "Lesson",
    meetingDuration: 60,
    bufferTime: 0,
    ...terms,
  });
  const email = newEmail();
  const when = { date: FRIDAY, userTimezone };

  return {
    ...business,
    eventTypeId,
    /** The address that `book` uses. */
    email,

    times: async (query: Partial<z.input<typeof availableSlotsContract.input>> = {}) =>
      (
        await server
          .client()
          .call(availableSlotsContract, { agentId, eventTypeId, ...when, ...query })
      ).map(({ startTime }) => startTime),

    book: (
      startTime: string,
      request: Partial<z.input<typeof bookContract.input>> = {},
      as: Client = owner,
    ) =>
      as.call(bookContract, {
        agentId,
        eventTypeId,
        ...when,
        startTime,
        name: "Priya Rao",
        userId: email,
        ...request,
      }),

    move: (
      key: { bookingId: string; manageToken?: string },
      startTime: string,
      as: Client = owner,
    ) =>
      as.call(rescheduleContract, {
        bookingId: key.bookingId,
        manageToken: key.manageToken,
        ...when,
        startTime,
      }),
  };
}

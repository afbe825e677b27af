import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { afterAll, describe, expect, test } from "vitest";
import { updateModelContract } from "@/shared/contracts/answering";
import { getConversationContract } from "@/shared/contracts/conversations/conversations";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import * as calls from "@/shared/contracts/scheduling/bookings";
import { scheduleContract } from "@/shared/contracts/scheduling/slots";
import * as diary from "@/shared/contracts/scheduling/diary";
import * as eventTypes from "@/shared/contracts/scheduling/event-types";
import { startModels } from "@/tests/stand-ins/models";
import { openChat } from "@/tests/support/chat";
import { everyDay, FRIDAY, openDiary } from "@/tests/support/diary";
import { useTestServer } from "@/tests/support/test-server";
import { bookingData } from "../personal-data";
import { sessions } from "../tables";
import { holdSlot, prepareBooking } from "./book";
import { endHold } from "@/server/features/scheduling/bookings/hold";

const models = await startModels();
const server = useTestServer({ ...models.settings, LIMIT_DAILY_BOOKINGS_PER_IP: "1000" });
afterAll(models.stop);
const taken = { status: 409, code: "slot_taken" };

describe("slots", () => {
  test("New York's Monday night is Berlin's Tuesday", async () => {
    const availability = everyDay("23:00", "24:00").slice(0, 1);
    const { agentId } = await openDiary(server, {
      now: "2027-01-05T12:00:00Z",
      hours: { timezone: "America/New_York", availability },
    });
    const week = (date: string, days: number) =>
      server
        .client()
        .call(scheduleContract, { agentId, userTimezone: "Europe/Berlin", date, days });
    expect((await week("11-JAN-2027", 2)).days).toMatchObject([
      { date: "11-JAN-2027", available: false },
      { date: "12-JAN-2027", available: true, slots: [{ startTime: "05:00" }] },
    ]);
    expect((await week("13-JAN-2027", 3)).nextFreeDate).toBe("19-JAN-2027");
  });

  test("another event type keeps the booking's buffer, and all that it lists can be booked", async () => {
    const { owner, agentId, book, times } = await openDiary(server, {
      hours: { availability: everyDay("08:30", "10:30") },
      terms: { meetingDuration: 45, bufferTime: 30 },
    });
    await book("08:30");
    const { eventTypeId } = await owner.call(eventTypes.createEventTypeContract, {
      agentId,
      title: "Quick",
      meetingDuration: 15,
      bufferTime: 0,
    });
    const listed = await times({ eventTypeId });
    expect(listed).toEqual(["09:45", "10:00", "10:15"]);
    for (const time of listed) await book(time, { eventTypeId });
    expect(await times({ eventTypeId })).toEqual([]);
  });

  test("the daily cap counts one event type, and not the booking that is moving", async () => {
    const { owner, agentId, book, times, move } = await openDiary(server, {
      terms: { dailyCap: 1 },
    });
    const other = await owner.call(eventTypes.createEventTypeContract, { agentId, title: "Other" });
    const booking = await book("09:00");
    expect(await times()).toEqual([]);
    expect(await times({ eventTypeId: other.eventTypeId })).toEqual(["10:50"]);
    expect((await move(booking, "11:00")).start).toBe("2027-03-05T11:00:00.000Z");
  });

  test("dates close for all event types or for one, and booking can be turned off", async () => {
    const { owner, agentId, eventTypeId, times, book } = await openDiary(server);
    await owner.call(diary.updateExceptionsContract, {
      agentId,
      unavailableDates: [{ date: FRIDAY }],
    });
    const morning = { date: FRIDAY, allDay: false, startTime: "09:00", endTime: "10:00" };
    await owner.call(eventTypes.updateEventTypeExceptionsContract, {
      agentId,
      eventTypeId,
      unavailableDates: [morning],
    });
    expect(await times()).toEqual([]);
    await owner.call(diary.updateExceptionsContract, { agentId, datesToMakeAvailable: [FRIDAY] });
    expect(await times()).toEqual(["10:00", "11:00"]);

    await owner.call(diary.setCalendarStatusContract, { agentId, isActive: false });
    expect(await times()).toEqual([]);
    await expect(book("10:00")).rejects.toMatchObject({ status: 409, code: "booking_off" });
  });

  test("overlapping hours are refused", async () => {
    const timeSlots = [
      { startTime: "09:00", endTime: "12:00" },
      { startTime: "11:00", endTime: "13:00" },
    ];
    await expect(
      openDiary(server, {
        hours: { availability: [{ day: "Monday", available: true, timeSlots }] },
      }),
    ).rejects.toThrow("must not overlap");
  });

  test("`start` settles an hour that occurs twice", async () => {
    const { book } = await openDiary(server, {
      hours: { timezone: "America/New_York", availability: everyDay("00:00", "03:00") },
    });
    const date = "07-NOV-2027";
    expect((await book("01:00", { date, start: "2027-11-07T06:00:00Z" })).start).toBe(
      "2027-11-07T06:00:00.000Z",
    );
    expect((await book("01:00", { date })).start).toBe("2027-11-07T05:00:00.000Z");
  });
});

describe("booking", () => {
  test("of eight who want one slot, one gets it, becomes a lead, and the team is told", async () => {
    const { owner, agentId, book } = await openDiary(server);
    const tries = await Promise.allSettled(
      Array.from({ length: 8 }, () => book("09:00", { userId: `${randomUUID()}@example.com` })),
    );
    expect(tries.filter(({ status }) => status === "rejected")).toMatchObject(
      Array(7).fill({ reason: taken }),
    );
    await server.settled();
    expect(await owner.all(listLeadsContract, { agentId })).toMatchObject([{ name: "Priya Rao" }]);
    expect(await owner.all(listNotificationsContract, {})).toMatchObject([
      { type: "booking", title: "New booking: Priya Rao" },
    ]);
  });

  test("the chat that it is made in joins the lead, and nobody else's can", async () => {
    const { owner, agentId, email, book } = await openDiary(server);
    const chat = await openChat(server, agentId);
    await chat.ask("Hello");
    await expect(book("09:00", chat.key, await server.visitor(agentId))).rejects.toMatchObject({
      status: 404,
    });
    await book("09:00", chat.key, chat.visitor);
    expect(await owner.all(listLeadsContract, { agentId })).toMatchObject([{ email, ...chat.key }]);
    expect(await owner.call(getConversationContract, chat.key)).toMatchObject({
      visitorName: "Priya Rao",
      contact: { email, isProved: false },
    });
  });

  test("the database itself refuses an overlap", async () => {
    const { book } = await openDiary(server);
    const { sessionId } = await book("09:00");
    const { db } = server.platform();
    const copies = (await db.select().from(sessions).where(eq(sessions.id, sessionId))).map(
      (row) => ({
        ...row,
        id: randomUUID(),
      }),
    );
    await expect(db.insert(sessions).values(copies)).rejects.toMatchObject({
      cause: { constraint: "no_double_booking" },
    });
  });

  test("a booking can move to a time that overlaps only itself, even after its event type goes", async () => {
    const { owner, agentId, eventTypeId, book, move } = await openDiary(server);
    const booking = await book("09:00");
    await owner.call(diary.saveCalendarSettingsContract, {
      agentId,
      availability: everyDay("09:30", "12:00"),
    });
    await owner.call(eventTypes.deleteEventTypeContract, { agentId, eventTypeId });
    await move(booking, "09:30");
    expect(await owner.all(calls.listBookingsContract, { agentId })).toMatchObject([
      { bookingId: booking.bookingId, start: "2027-03-05T09:30:00.000Z" },
    ]);
  });

  test("answers, the phone number and the location are checked", async () => {
    const questions = [{ label: "Level?", isRequired: true }];
    const { book } = await openDiary(server, {
      hours: { zoomLink: "https://zoom.example/me" },
      terms: { questions },
    });
    const answers = [{ question: "Level?", answer: "New" }];
    await expect(book("09:00")).rejects.toThrow("Please answer: Level?");
    await expect(book("09:00", { answers, phone: "123" })).rejects.toThrow("too short");
    await expect(book("09:00", { answers, location: "teams" })).rejects.toThrow(
      "Choose from: Zoom, In person",
    );
    expect(await book("09:00", { answers })).toMatchObject({
      answers,
      location: "zoom",
      place: "https://zoom.example/me",
    });
  });

  test("a priced slot can't be booked for free; a hold blocks it, shows no link, and only `endHold` ends it", async () => {
    const terms = { price: { minor: 1999, currency: "USD" } };
    const { owner, agentId, teamId, email, book, times } = await openDiary(server, {
      hours: { zoomLink: "https://zoom.example/me" },
      terms,
    });
    await expect(book("09:00")).rejects.toMatchObject({ status: 409, code: "payment_required" });
    expect(await times()).toHaveLength(3);

    const platform = server.platform();
    const actor = {
      kind: "member",
      via: "apiKey",
      role: "owner",
      isOperator: false,
      tokenId: randomUUID(),
      accountId: owner.accountId,
      teamId,
    } as const;
    const request = await prepareBooking(platform, actor, {
      agentId,
      date: FRIDAY,
      startTime: "09:00",
      userTimezone: "UTC",
      name: "Sam",
      userId: email,
      answers: [],
    });
    const { id: bookingId } = await platform.transact((tx) => holdSlot(tx, actor, request));
    expect(await times()).toEqual(["10:00", "11:00"]);
    expect(await owner.call(calls.bookingDetailsContract, { bookingId })).toMatchObject({
      status: "held",
      place: null,
      ...terms,
    });
    await expect(owner.call(calls.cancelBookingContract, { bookingId })).rejects.toThrow(
      "waiting for its payment",
    );

    await platform.transact((tx) => endHold(tx, bookingId, "cancelled", "visitor"));
    await server.settled();
    expect(await times()).toHaveLength(3);
    expect(await server.mailsTo(email)).toEqual([]);
  });

  test("lists page in either order", async () => {
    const { owner, agentId, book } = await openDiary(server);
    for (const time of ["10:00", "09:00", "11:00"]) await book(time);
    const query = { agentId, soonestFirst: true, limit: 2 };
    const first = await owner.page(calls.listBookingsContract, query);
    const second = await owner.page(calls.listBookingsContract, {
      ...query,
      cursor: first.nextCursor,
    });
    const latestFirst = await owner.all(calls.listBookingsContract, { agentId });
    expect([...first.rows, ...second.rows].map(({ start }) => start.slice(11, 13))).toEqual([
      "09",
      "10",
      "11",
    ]);
    expect(latestFirst.map(({ start }) => start.slice(11, 13))).toEqual(["11", "10", "09"]);
  });

  test("a year that is out of range is refused as bad input", async () => {
    const { owner, agentId, times } = await openDiary(server);
    for (const query of [
      { from: "0000-01-01T00:00:00Z" },
      { to: "9999-12-31T23:59:59-12:00" },
      { cursor: `0000-01-01T00:00:00Z_${agentId}` },
    ]) {
      await expect(
        owner.page(calls.listBookingsContract, { agentId, ...query }),
      ).rejects.toMatchObject({ status: 400 });
    }
    await expect(times({ date: "31-DEC-9999" })).rejects.toThrow("Give a year before 3000.");
  });

  test("a person's bookings are exported without their key, and erased", async () => {
    const { owner, agentId, book, times } = await openDiary(server);
    await book("09:00", { notes: "Left-handed" });
    const leadId = (await owner.all(listLeadsContract, { agentId }))[0]?.leadId ?? "";
    const exported = JSON.stringify(await bookingData.export(server.platform().db, leadId));
    expect(exported).toContain("Left-handed");
    expect(exported).not.toContain("Token");
    await server.platform().transact((tx) => bookingData.erase(tx, leadId));
    expect(await times()).toHaveLength(3);
  });
});

describe("changing a booking", () => {
  test("in another browser its id alone opens nothing, and nor does another booking's token", async () => {
    const { agentId, book, move } = await openDiary(server);
    const visitor = await server.visitor(agentId);
    const [own, other] = [
      await book("09:00", {}, await server.visitor(agentId)),
      await book("10:00"),
    ];
    await expect(move({ bookingId: own.bookingId }, "11:00", visitor)).rejects.toMatchObject({
      status: 404,
    });
    await expect(
      move({ ...other, manageToken: own.manageToken }, "11:00", visitor),
    ).rejects.toMatchObject({ status: 404 });
    await expect(move(own, "10:00", visitor)).rejects.toMatchObject(taken);
    expect(await move(own, "11:00", visitor)).toMatchObject({ status: "confirmed" });
  });

  test("the cut-off binds the visitor, until the team asks them to move", async () => {
    const { owner, agentId, book, move } = await openDiary(server, {
      terms: { cancellationCutoff: 7 * 24 * 60 },
    });
    const visitor = await server.visitor(agentId);
    const { bookingId, manageToken } = await book("09:00", {}, visitor);
    await expect(
      visitor.call(calls.cancelBookingContract, { bookingId, manageToken }),
    ).rejects.toMatchObject({ code: "too_late" });
    await move({ bookingId }, "10:00");
    await owner.call(calls.requestRescheduleContract, { bookingId });
    expect(await move({ bookingId, manageToken }, "11:00", visitor)).toMatchObject({
      isRescheduleRequested: false,
      canVisitorChange: true,
    });
  });

  test("afterwards it is completed, or marked as a no-show", async () => {
    const { owner, book } = await openDiary(server);
    const { bookingId } = await book("09:00");
    const status = async () =>
      (await owner.call(calls.bookingDetailsContract, { bookingId })).status;
    await expect(owner.call(calls.markNoShowContract, { bookingId })).rejects.toThrow(
      "hasn't begun",
    );
    server.nowIs("2027-03-05T10:00:00Z");
    expect(await status()).toBe("completed");
    await owner.call(calls.markNoShowContract, { bookingId });
    expect(await status()).toBe("no_show");
  });
});

test("the feed lists the meetings as text, at an address that can be reset", async () => {
  const { owner, agentId, book } = await openDiary(server);
  await book("09:00", { notes: "one\r\nEND:VEVENT" });
  await owner.call(calls.cancelBookingContract, await book("10:00"));
  const feedUrl = (await owner.call(diary.calendarSettingsContract, { agentId })).feedUrl ?? "";
  const feed = await (await fetch(feedUrl)).text();
  expect(feed.match(/^(DTSTART|SUMMARY|END:VEVENT).*/gm)).toEqual([
    "DTSTART:20270305T090000Z",
    "SUMMARY:Lesson with Priya Rao",
    "END:VEVENT",
  ]);
  await owner.call(diary.resetFeedContract, { agentId });
  expect((await fetch(feedUrl)).status).toBe(404);
});

test("the chat shows times to someone who wants to book, and to nobody else", async () => {
  const { owner, agentId, eventTypeId } = await openDiary(server);
  await owner.call(updateModelContract, { agentId, model: "built-in" });
  const chat = await openChat(server, agentId);
  const cardFor = async (question: string) =>
    (await chat.ask(question)).cards.find(({ kind }) => kind === "times");

  expect(await cardFor("can I book a call on Friday?")).toMatchObject({ date: "2027-03-05" });
  expect(await cardFor("What about tomorrow?")).toMatchObject({ date: "2027-03-02" });
  expect(await cardFor("I'd like a lesson please")).toMatchObject({ eventTypeId });
  const longer = await owner.call(eventTypes.createEventTypeContract, {
    agentId,
    title: "Private lesson",
  });
  expect(await cardFor("Can I book a private lesson?")).toMatchObject({
    eventTypeId: longer.eventTypeId,
  });
  for (const question of [
    "Do I need to book?",
    "Can I cancel an appointment?",
    "Do you sell a book on glazes?",
    "Are you open on Friday?",
  ]) {
    expect(await cardFor(question)).toBeUndefined();
  }
  await owner.call(diary.setCalendarStatusContract, { agentId, isActive: false });
  expect(await cardFor("can I book a call on Friday?")).toBeUndefined();
});

test("a model shows the same card, for a request in any language", async () => {
  const { owner, agentId } = await openDiary(server);
  await owner.call(updateModelContract, { agentId, model: "lite" });
  models.will([{ tool: "show_times", input: { day: "Friday" } }], ["Bitte sehr."]);
  expect(await (await openChat(server, agentId)).ask("Haben Sie am Freitag Zeit?")).toMatchObject({
    content: "Bitte sehr.",
    cards: [{ kind: "times", date: "2027-03-05" }],
  });
});

import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import {
  bookingDetailsContract,
  cancelBookingContract,
  rescheduleContract,
} from "@/shared/contracts/scheduling/bookings";
import { scheduleContract } from "@/shared/contracts/scheduling/slots";
import * as calls from "@/shared/contracts/scheduling/calendars";
import { saveCalendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import { startCalendars } from "@/tests/stand-ins/calendars/index";
import { openChat } from "@/tests/support/chat";
import { everyDay, openDiary } from "@/tests/support/diary";
import { until, useTestServer } from "@/tests/support/test-server";
import { calendarConnections } from "../tables";
import { expander } from "./providers/icalendar";

const calendars = await startCalendars();
const server = useTestServer(calendars.settings);
afterAll(() => calendars.stop());

type Diary = Awaited<ReturnType<typeof openDiary>>;
const ALL_DAY = ["09:00", "10:00", "11:00"];
const unreadable = { status: 502, code: "calendar_unreadable" };
const onFriday = (from: string, to: string) => ({
  start: `2027-03-05T${from}:00.000Z`,
  end: `2027-03-05T${to}:00.000Z`,
});

async function beginConnecting({ owner, agentId }: Diary, provider: calls.OAuthProvider) {
  const { authUrl } = await owner.call(calls.authUrlContracts[provider], { agentId });
  return new URL(authUrl).searchParams.get("state") ?? "";
}

async function connect(diary: Diary, provider: calls.OAuthProvider) {
  const account = calendars.newAccount();
  await diary.owner.call(calls.finishConnectingContract, {
    code: account.code,
    state: await beginConnecting(diary, provider),
  });
  return account;
}

async function calendarNotices({ owner }: Diary) {
  await server.settled();
  return (await owner.all(listNotificationsContract, {}))
    .filter(({ type }) => type === "calendar")
    .map(({ title }) => title);
}

/** Brings retries forward until `isDone`. */
const retryUntil = (isDone: () => unknown) =>
  until(async () => {
    await server.runDelayedJobs();
    await server.settled();
    return isDone();
  });

describe.each(calls.OAUTH_PROVIDERS)("%s", (provider) => {
  test("connecting writes a meeting and removes it, so a read-only calendar is refused", async () => {
    const diary = await openDiary(server);
    const { code } = Object.assign(calendars.newAccount(), { isReadOnly: true });
    const state = await beginConnecting(diary, provider);
    await expect(diary.owner.call(calls.finishConnectingContract, { code, state })).rejects.toThrow(
      "a meeting could not be added",
    );
    expect((await diary.owner.call(calls.listCalendarsContract, {})).connections).toEqual([]);
    expect((await connect(diary, provider)).events).toEqual([]);
  });

  test("busy times block slots, on any page, and are read again before a booking", async () => {
    const diary = await openDiary(server);
    const account = await connect(diary, provider);
    for (const hour of ["01", "02", "03", "04"]) account.add(onFriday(`${hour}:00`, `${hour}:30`));
    account.add({ ...onFriday("10:00", "11:00"), isFree: true });
    account.add(onFriday("09:15", "09:30"));
    account.add({ start: "2027-04-20T00:00:00Z", end: "2027-04-21T00:00:00Z" });
    const { days } = await server
      .client()
      .call(scheduleContract, { agentId: diary.agentId, userTimezone: "UTC", days: 62 });
    expect(days.filter(({ available }) => !available).map(({ date }) => date)).toEqual([
      "20-APR-2027",
    ]);
    expect(await diary.times()).toEqual(["10:00", "11:00"]);

    account.add(onFriday("11:00", "12:00"));
    await expect(diary.book("11:00")).rejects.toMatchObject({ code: "slot_taken" });
    expect(await diary.times()).toEqual(["10:00"]);
  });

  test.each([
    { start: "2027-03-05", end: "2027-03-06" },
    { start: "2027-03-05T08:00:00Z", end: "2027-03-06T08:00:00Z" },
  ])("a whole Friday from $start closes Friday alone", async (event) => {
    const hours = { timezone: "America/Los_Angeles", availability: everyDay("00:00", "24:00") };
    const diary = await openDiary(server, { hours, terms: { bufferTime: 5, meetingDuration: 55 } });
    (await connect(diary, provider)).add(event);
    const counts = ["04", "05", "06"].map(
      async (date) => (await diary.times({ date: `${date}-MAR-2027` })).length,
    );
    expect(await Promise.all(counts)).toEqual([24, 0, 24]);
  });

  test("one event is made though a reply is lost; it moves over itself, and goes after an outage", async () => {
    const diary = await openDiary(server);
    const { owner, agentId } = diary;
    const account = await connect(diary, provider);
    account.losesNextReply = true;
    const booking = await diary.book("09:00", { location: "in_person" });
    await server.settled();
    await retryUntil(() => !account.losesNextReply);
    expect(account.events).toMatchObject([
      { ...onFriday("09:00", "10:00"), title: expect.stringContaining("Lesson with Priya Rao") },
    ]);

    await owner.call(saveCalendarSettingsContract, {
      agentId,
      availability: everyDay("09:30", "12:00"),
    });
    await diary.move(booking, "09:30");
    await server.settled();
    expect(account.events).toMatchObject([onFriday("09:30", "10:30")]);

    account.isDown = true;
    await owner.call(cancelBookingContract, booking);
    await server.settled();
    expect(account.events).toHaveLength(1);
    account.isDown = false;
    await retryUntil(() => account.events.length === 0);
  });

  test("a meeting that moves far after a lost reply leaves no first copy behind", async () => {
    const diary = await openDiary(server);
    const account = await connect(diary, provider);
    account.losesNextReply = true;
    const booking = await diary.book("09:00", { location: "in_person" });
    await until(() => !account.losesNextReply);
    const later = { date: "20-APR-2027", startTime: "09:00", userTimezone: "UTC" };
    await diary.owner.call(rescheduleContract, { bookingId: booking.bookingId, ...later });
    await retryUntil(() => account.events.some(({ start }) => start.startsWith("2027-04-20")));
    expect(account.events).toHaveLength(1);
  });

  test("an expired token is renewed once, however many ask, and again later", async () => {
    const diary = await openDiary(server);
    const account = await connect(diary, provider);
    server.nowIs("2027-03-01T02:00:00Z");
    const days = await Promise.all(
      ["MAR", "MAY", "JUL"].map((month) => diary.times({ date: `05-${month}-2027` })),
    );
    expect([days, account.refreshes]).toEqual([[ALL_DAY, ALL_DAY, ALL_DAY], 1]);

    account.accessToken = "withdrawn-early";
    await diary.book("09:00", { location: "in_person" });
    expect(account.refreshes).toBe(2);
  });

  test("a wrong client secret does not cost the team its connection", async () => {
    const diary = await openDiary(server);
    await connect(diary, provider);
    onTestFinished(() => server.restart(calendars.settings));
    await server.restart({ [`${provider.toUpperCase()}_CLIENT_SECRET`]: "wrong" });
    server.nowIs("2027-03-01T02:00:00Z");
    await expect(diary.times()).rejects.toMatchObject(unreadable);

    await server.restart(calendars.settings);
    expect(await diary.times()).toEqual(ALL_DAY);
  });

  test("while it is down, the agent says so and calls a person", async () => {
    const diary = await openDiary(server);
    (await connect(diary, provider)).isDown = true;
    const chat = await openChat(server, diary.agentId);
    expect(await chat.ask("can I book on friday?")).toMatchObject({
      content: expect.stringContaining("can't check the calendar"),
      cards: [{ kind: "lead" }],
    });
  });

  test("down or revoked, it is never taken to be free, and the team is told once", async () => {
    const diary = await openDiary(server);
    const account = await connect(diary, provider);
    account.isDown = true;
    await expect(diary.times()).rejects.toMatchObject(unreadable);
    await expect(diary.book("09:00")).rejects.toMatchObject(unreadable);
    expect(await calendarNotices(diary)).toEqual([expect.stringContaining("couldn't be read")]);

    account.isRevoked = true;
    await expect(diary.times()).rejects.toMatchObject(unreadable);
    await expect(diary.book("09:00")).rejects.toMatchObject(unreadable);
    expect(await calendarNotices(diary)).toEqual([
      expect.stringContaining("needs reconnecting"),
      expect.any(String),
    ]);

    await connect(diary, provider);
    expect(await diary.times()).toEqual(ALL_DAY);
  });
});

test.each([
  ["google", "google_meet", "https://meet.example/"],
  ["microsoft", "teams", "https://teams.example/"],
] as const)(
  "%s makes the link, and the confirmation waits for it",
  async (provider, location, link) => {
    const diary = await openDiary(server);
    await connect(diary, provider);
    const { bookingId } = await diary.book("09:00");
    const findMail = async () =>
      (await server.mailsTo(diary.email)).find(({ subject }) => subject?.startsWith("Confirmed"));
    await retryUntil(findMail);
    expect((await findMail())?.text).toContain(link);
    expect(await diary.owner.call(bookingDetailsContract, { bookingId })).toMatchObject({
      location,
      place: expect.stringContaining(link),
    });
  },
);

test("connecting copies the coming meetings; tokens are sealed, never sent back, and forgotten", async () => {
  const diary = await openDiary(server);
  const { owner } = diary;
  const google = calls.connectionContracts.google;
  await diary.book("09:00");
  const account = calendars.newAccount();
  await expect(owner.call(google.connect, { accessToken: "fake-wrong" })).rejects.toThrow("401");
  const replies = [
    await owner.call(calls.connectGoogleWithCodeContract, { authCode: account.code }),
    await owner.call(google.refresh, {}),
    await owner.call(google.connect, {
      accessToken: account.accessToken,
      refreshToken: account.refreshToken,
    }),
    await owner.call(google.status, {}),
  ];
  expect(replies).toEqual(Array(4).fill({ connected: true }));
  await retryUntil(() => account.events.length === 1);
  const stored = await server.platform().db.select().from(calendarConnections);
  expect(JSON.stringify([stored, await owner.call(calls.listCalendarsContract, {})])).not.toContain(
    "fake-",
  );

  await owner.call(google.disconnect, {});
  expect(await owner.call(google.status, {})).toEqual({ connected: false });
});

test("a provider's return counts only for whoever began it, and only from Zoho's own servers", async () => {
  const [diary, neighbour] = [await openDiary(server), await openDiary(server)];
  const { code } = calendars.newAccount();
  const finish = async (as: Diary, accountsServer?: string) =>
    as.owner.call(calls.finishConnectingContract, {
      code,
      accountsServer,
      state: await beginConnecting(diary, "zoho"),
    });
  await expect(finish(neighbour)).rejects.toMatchObject({ code: "link_expired" });
  await expect(finish(diary, calendars.settings.MICROSOFT_OAUTH_URL)).rejects.toThrow(
    "not one of Zoho's",
  );
});

describe("an iCalendar address", () => {
  const file = (...events: string[]) =>
    ["BEGIN:VCALENDAR", "VERSION:2.0", ...events, "END:VCALENDAR"].join("\r\n");
  const event = (uid: string, lines: string) =>
    ["BEGIN:VEVENT", `UID:${uid}`, ...lines.split(" "), "END:VEVENT"].join("\r\n");
  const inNewYork = ";TZID=America/New_York:";
  const eastern =
    "BEGIN:VTIMEZONE TZID:Eastern BEGIN:STANDARD DTSTART:16010101T020000 TZOFFSETFROM:-0400 TZOFFSETTO:-0500 RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11 END:STANDARD BEGIN:DAYLIGHT DTSTART:16010101T020000 TZOFFSETFROM:-0500 TZOFFSETTO:-0400 RRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3 END:DAYLIGHT END:VTIMEZONE";

  test("blocks repeats across a change of the clocks, with their exceptions", async () => {
    const diary = await openDiary(server, { hours: { timezone: "America/New_York" } });
    const { url } = calendars.publish(
      file(
        ...eastern.split(" "),
        event(
          "weekly",
          `DTSTART${inNewYork}20200103T090000 DTEND${inNewYork}20200103T100000 RRULE:FREQ=WEEKLY EXDATE${inNewYork}20270312T090000`,
        ),
        event(
          "weekly",
          `RECURRENCE-ID${inNewYork}20270326T090000 DTSTART${inNewYork}20270326T110000 DURATION:PT1H`,
        ),
        event(
          "defined-zone",
          "DTSTART;TZID=Eastern:20270305T100000 DTEND;TZID=Eastern:20270305T110000 RRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=2",
        ),
        event("free", "DTSTART:20270312T150000Z DURATION:PT1H TRANSP:TRANSPARENT"),
        event("called-off", "DTSTART:20270312T160000Z DURATION:PT1H STATUS:CANCELLED"),
        event("birthday", "DTSTART;VALUE=DATE:20200402 RRULE:FREQ=YEARLY"),
      ),
    );
    await diary.owner.call(calls.connectICalContract, { url });
    const dates = ["05-MAR", "12-MAR", "19-MAR", "26-MAR", "01-APR", "02-APR", "03-APR"];
    const times = await Promise.all(dates.map((date) => diary.times({ date: `${date}-2027` })));
    expect(times).toEqual([
      ["11:00"],
      ALL_DAY,
      ["11:00"],
      ["09:00", "10:00"],
      ALL_DAY,
      [],
      ALL_DAY,
    ]);
  });

  test("is parsed once while only its stamps change, and again when an event does", async () => {
    const diary = await openDiary(server);
    const busyAt = (hour: string, stamp: string) =>
      file(event("one", `DTSTAMP:${stamp} DTSTART:20270305T${hour}0000Z DURATION:PT1H`));
    const { url, change } = calendars.publish(busyAt("07", "20270301T000000Z"));
    await diary.owner.call(calls.connectICalContract, { url });
    await diary.times();
    const parse = vi.spyOn(server.platform().service(expander), "run");
    onTestFinished(() => parse.mockRestore());

    change(busyAt("07", "20270301T000001Z"));
    await Promise.all([diary.book("09:00"), diary.book("10:00")]);
    expect(parse).not.toHaveBeenCalled();
    change(busyAt("11", "20270301T000002Z"));
    await expect(diary.book("11:00")).rejects.toMatchObject({ code: "slot_taken" });
  });

  test("is refused if it is not a calendar, and stops booking once withdrawn, until it is removed", async () => {
    const diary = await openDiary(server);
    const { owner } = diary;
    await expect(
      owner.call(calls.connectICalContract, calendars.publish("<html>Sign in</html>")),
    ).rejects.toThrow("iCalendar (.ics)");
    const { url, withdraw } = calendars.publish(file());
    await owner.call(calls.connectICalContract, { url });
    withdraw();
    await expect(diary.book("09:00")).rejects.toMatchObject(unreadable);
    expect(await calendarNotices(diary)).toEqual(["Your iCalendar address needs reconnecting"]);

    const { connections } = await owner.call(calls.listCalendarsContract, {});
    await owner.call(calls.disconnectCalendarContract, {
      connectionId: connections[0]?.connectionId ?? "",
    });
    expect(await diary.times()).toEqual(ALL_DAY);
  });
});

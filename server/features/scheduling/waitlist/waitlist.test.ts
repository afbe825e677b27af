import { expect, test } from "vitest";
import { cancelBookingContract, rescheduleContract } from "@/shared/contracts/scheduling/bookings";
import { rescheduleTimesContract } from "@/shared/contracts/scheduling/slots";
import { cancelSessionContract, moveSessionContract } from "@/shared/contracts/scheduling/desk";
import {
  joinWaitlistContract,
  leaveWaitlistContract,
  waitlistEntryContract,
} from "@/shared/contracts/scheduling/waitlist";
import { FRIDAY } from "@/tests/support/diary";
import { at, openSalon } from "@/tests/support/salon";
import { newEmail, useTestServer } from "@/tests/support/test-server";

const server = useTestServer();

async function wait({ agentId, book }, wanted) {
  const visitor = await server.visitor(agentId);
  const person = { name: "Wen", userId: newEmail() };
  const request = { agentId, date: FRIDAY, userTimezone: "UTC", ...person, ...wanted };
  const joined = await visitor.call(joinWaitlistContract, request);
  const waitlist = { entryId: joined.entryId };
  return {
    joined,
    email: person.userId,
    joinAgain: () => visitor.call(joinWaitlistContract, request),
    read: () => server.settled().then(() => visitor.call(waitlistEntryContract, waitlist)),
    accept: (startTime) => book(startTime, { ...wanted, ...person, waitlist }, visitor),
    leave: () => visitor.call(leaveWaitlistContract, waitlist),
  };
}

async function fillClass() {
  const salon = await openSalon(server);
  const wanted = { eventTypeId: await salon.saveClass({ seats: 1 }) };
  return { ...salon, wanted, seat: await salon.book("10:00", wanted) };
}

test("a freed seat is held for the first in line, who is booked only on saying yes", async () => {
  const studio = await fillClass();
  const { owner, wanted, seat, book, sessions } = studio;
  const [first, second] = [await wait(studio, wanted), await wait(studio, wanted)];
  expect([first.joined.position, second.joined.position]).toEqual([1, 2]);
  expect((await first.joinAgain()).entryId).toBe(first.joined.entryId);
  await expect(second.accept("10:00")).rejects.toMatchObject({ code: "offer_ended" });

  await server.settled(); // or the mail about joining may be sent after the offer's
  await owner.call(cancelBookingContract, seat);
  await expect(book("10:00", wanted)).rejects.toThrow("That class is full");
  expect(await first.read()).toMatchObject({ status: "offered", offer: { startTime: "10:00" } });
  expect(await second.read()).toMatchObject({ status: "waiting", position: 1 });
  expect((await server.mailsTo(first.email)).map(({ text }) => text).join()).toMatch(
    /yours until Monday, March 1, 2027 at 2:00\sAM[^]*#token=/,
  );
  expect(await sessions()).toMatchObject([{ guests: [{ status: "held" }], waiting: 1 }]);

  expect(await first.accept("10:00")).toMatchObject({ status: "confirmed" });
  expect([(await first.read()).status, (await second.read()).status]).toEqual([
    "booked",
    "waiting",
  ]);
});

test("an offer that lapses or is turned down goes to the next, and then to anyone", async () => {
  const studio = await fillClass();
  const { owner, wanted, seat, times } = studio;
  const [first, second] = [await wait(studio, wanted), await wait(studio, wanted)];
  await owner.call(cancelBookingContract, seat);
  await first.read();
  server.nowIs(at("02:01", 1));
  await expect(first.accept("10:00")).rejects.toMatchObject({ code: "offer_ended" });
  await server.runDelayedJobs();
  expect([(await first.read()).status, (await second.read()).status]).toEqual([
    "lapsed",
    "offered",
  ]);

  await second.leave();
  expect(await times(wanted)).toEqual(["10:00"]);
});

test("a full day has a line too, for one person or anyone, and a day with a time free has none", async () => {
  const salon = await openSalon(server, { terms: { meetingDuration: 180 } });
  const { owner, tom, priya, book, readDay } = salon;
  const withTom = await book("09:00", { staffId: tom });
  await expect(wait(salon, {})).rejects.toMatchObject({ code: "not_full" });
  await book("09:00", { staffId: priya });
  expect(await readDay()).toMatchObject({ available: false, isFull: true });
  expect((await readDay({ date: "05-MAR-2030" })).isFull).toBe(false);

  const [forPriya, forAnyone] = [await wait(salon, { staffId: priya }), await wait(salon, {})];
  await owner.call(cancelBookingContract, withTom);
  await expect(book("09:00")).rejects.toMatchObject({ code: "slot_taken" });
  expect((await forPriya.read()).status).toBe("waiting");
  expect((await forAnyone.read()).offer).toMatchObject({ startTime: "09:00", staffName: "Tom" });
  await expect(forAnyone.accept("10:00")).rejects.toThrow("not the place that is held");
  expect(await forAnyone.accept("09:00")).toMatchObject({ staffId: tom, status: "confirmed" });
});

test("a booking moves within a day that someone waits for, but not into it", async () => {
  const salon = await openSalon(server, { terms: { dailyCap: 1 } });
  const { owner, tom, book } = salon;
  const { bookingId } = await book("09:00", { staffId: tom });
  const other = await book("09:00", { staffId: tom, date: "04-MAR-2027" });
  const waiter = await wait(salon, {});
  const friday = { bookingId, date: FRIDAY, userTimezone: "UTC" };

  const { days } = await owner.call(rescheduleTimesContract, { ...friday, days: 1 });
  expect(days[0].slots.map(({ startTime }) => startTime)).toEqual(["09:00", "10:00", "11:00"]);
  expect(await owner.call(rescheduleContract, { ...friday, startTime: "11:00" })).toMatchObject({
    start: at("11:00"),
  });
  expect((await waiter.read()).status).toBe("waiting");

  await owner.call(cancelBookingContract, { bookingId });
  await expect(
    owner.call(rescheduleContract, { ...friday, bookingId: other.bookingId, startTime: "10:00" }),
  ).rejects.toMatchObject({ code: "slot_taken" });
});

test("cancelling a class's date closes its line, and offers nothing", async () => {
  const studio = await fillClass();
  const waiter = await wait(studio, studio.wanted);
  await studio.owner.call(cancelSessionContract, studio.seat);
  expect(await waiter.read()).toMatchObject({ status: "closed", offer: null });
  const subjects = (await server.mailsTo(waiter.email)).map(({ subject }) => subject);
  expect(subjects.filter((subject) => subject.startsWith("Cancelled: "))).toHaveLength(1);
});

test("an offer follows its class to a new time, is mailed again, and ends before it starts", async () => {
  const studio = await fillClass();
  const { owner, wanted, seat } = studio;
  const waiter = await wait(studio, wanted);
  await owner.call(cancelBookingContract, seat);
  await waiter.read();

  const start = at("01:30", 1);
  await owner.call(moveSessionContract, { sessionId: seat.sessionId, start, isKnowing: true });
  const { offer } = await waiter.read();
  expect(offer).toMatchObject({ start });
  expect(offer.heldUntil <= start).toBe(true);
  const subjects = (await server.mailsTo(waiter.email)).map(({ subject }) => subject);
  expect(subjects.filter((subject) => subject.startsWith("A place is free"))).toHaveLength(2);
});

test("someone with a seat can't wait for the same class, though they can for a friend", async () => {
  const salon = await openSalon(server);
  const wanted = { eventTypeId: await salon.saveClass({ seats: 1 }) };
  const [visitor, person] = [
    await server.visitor(salon.agentId),
    { name: "Wen", userId: newEmail() },
  ];
  await salon.book("10:00", { ...wanted, ...person }, visitor);
  const request = {
    agentId: salon.agentId,
    date: FRIDAY,
    userTimezone: "UTC",
    ...wanted,
    ...person,
  };
  await expect(visitor.call(joinWaitlistContract, request)).rejects.toThrow(
    "Wen already has a seat",
  );
  expect(await visitor.call(joinWaitlistContract, { ...request, name: "Bo" })).toMatchObject({
    position: 1,
  });
});

import { expect, test } from "vitest";
import { listOrdersContract } from "@/shared/contracts/orders/orders";
import { cancelBookingContract, rescheduleContract } from "@/shared/contracts/scheduling/bookings";
import { rescheduleTimesContract } from "@/shared/contracts/scheduling/slots";
import { saveCalendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import {
  repeatBookingContract,
  repeatDatesContract,
  seriesContract,
} from "@/shared/contracts/scheduling/series";
import { openSalon } from "@/tests/support/salon";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer();
const userTimezone = "Europe/London";

/** Tom at 9 on Friday 19 March, two weeks before the clocks change. */
async function bookTom() {
  const salon = await openSalon(server, { hours: { timezone: userTimezone } });
  const visitor = await server.visitor(salon.agentId);
  const first = await salon.book("09:00", { staffId: salon.tom, date: "19-MAR-2027" }, visitor);
  const starts = async () =>
    (await visitor.call(seriesContract, first)).map(({ start }) => start.slice(5, 16));
  const repeat = (more) => visitor.call(repeatBookingContract, { ...first, weeks: 3, ...more });
  return { ...salon, visitor, first, starts, repeat };
}

test("clashes are named first, the rest keep their time on the clock, and one mail lists them", async () => {
  const { tom, book, visitor, first, starts, repeat } = await bookTom();
  await book("09:00", { staffId: tom, date: "26-MAR-2027" });
  const dates = await visitor.call(repeatDatesContract, { ...first, weeks: 3 });
  expect(dates.map(({ state }) => state)).toEqual(["clash", "free", "free"]);
  await expect(repeat()).rejects.toThrow("That time isn't free on March 26. Nothing was booked.");

  const skipDates = ["26-MAR-2027"];
  expect(await repeat({ skipDates })).toMatchObject([{ staffId: tom }, { staffId: tom }]);
  expect(await repeat({ skipDates })).toEqual([]);
  expect(await starts()).toEqual(["03-19T09:00", "04-02T08:00", "04-09T08:00"]);
  await server.settled();
  const mails = await server.mailsTo(first.email);
  expect(mails).toHaveLength(2);
  expect(mails.map(({ text }) => text).join()).toContain(
    "- Friday, April 2, 2027 at 09:00\n- Friday, April 9",
  );
});

test("one date, or it and the rest, can be moved or cancelled", async () => {
  const { tom, book, visitor, starts, repeat } = await bookTom();
  const [second, third] = await repeat();
  const move = (booking, date, startTime, andLater) =>
    visitor.call(rescheduleContract, {
      bookingId: booking.bookingId,
      date,
      startTime,
      userTimezone,
      andLater,
    });

  await move(second, "25-MAR-2027", "11:00");
  await book("10:00", { staffId: tom, date: "09-APR-2027" });
  await expect(move(third, "02-APR-2027", "10:00", true)).rejects.toThrow(
    "April 9. Nothing was moved.",
  );
  expect(await starts()).toEqual(["03-19T09:00", "03-25T11:00", "04-02T08:00", "04-09T08:00"]);

  // A week on, so each takes the place of the next.
  await move(third, "09-APR-2027", "09:00", true);
  expect((await starts()).slice(2)).toEqual(["04-09T08:00", "04-16T08:00"]);
  await visitor.call(cancelBookingContract, { bookingId: third.bookingId, andLater: true });
  expect(await starts()).toEqual(["03-19T09:00", "03-25T11:00"]);
});

test("dates with a price are pay-later orders, which a visitor gets only where that is allowed", async () => {
  const { owner, agentId, change, first, repeat } = await bookTom();
  await change({ price: { minor: 4000, currency: "USD" } });
  expect(await owner.call(repeatDatesContract, { ...first, weeks: 1 })).toMatchObject([
    { price: { minor: 4000 } },
  ]);
  await expect(repeat()).rejects.toMatchObject({ code: "payment_required" });
  await owner.call(repeatBookingContract, { ...first, weeks: 2 });
  expect(await owner.all(listOrdersContract, { agentId })).toMatchObject(
    Array.from({ length: 2 }, () => ({ method: "payLater", total: 4000, status: "pending" })),
  );
});

test("a date that was moved towards the next still takes the later ones with it", async () => {
  const { visitor, first, starts, repeat } = await bookTom();
  await repeat({ weeks: 2 });
  const tuesday = { bookingId: first.bookingId, date: "23-MAR-2027", userTimezone };
  await visitor.call(rescheduleContract, { ...tuesday, startTime: "09:00" });
  await visitor.call(rescheduleContract, { ...tuesday, startTime: "10:00", andLater: true });
  expect(await starts()).toEqual(["03-23T10:00", "03-30T09:00", "04-06T09:00"]);
});

test("dates beyond the days ahead are told apart from those that are taken", async () => {
  const { owner, agentId, visitor, first, repeat } = await bookTom();
  await owner.call(saveCalendarSettingsContract, { agentId, daysAhead: 30 });
  const dates = await visitor.call(repeatDatesContract, { ...first, weeks: 2 });
  expect(dates.map(({ state }) => state)).toEqual(["free", "too_far"]);
  await expect(repeat({ weeks: 2 })).rejects.toThrow("up to 30 days ahead. Nothing was booked.");
  expect(await repeat({ weeks: 2, skipDates: [dates[1].date] })).toHaveLength(1);
});

test("neither repeating nor moving gives someone a second seat, or shows a stranger theirs", async () => {
  const { agentId, email, book, saveClass } = await openSalon(server);
  const seat = { eventTypeId: await saveClass({ seats: 5 }), userId: email };
  const [mia, stranger] = [await server.visitor(agentId), await server.visitor(agentId)];
  const first = await book("10:00", seat, mia);
  await book("10:00", { ...seat, date: "12-MAR-2027" }, mia);

  const onto = { date: "12-MAR-2027", startTime: "10:00", userTimezone };
  await expect(
    mia.call(rescheduleContract, { bookingId: first.bookingId, ...onto }),
  ).rejects.toThrow("already has a seat on Friday, March 12");
  expect(await mia.call(repeatBookingContract, { ...first, weeks: 2 })).toMatchObject([
    { start: "2027-03-19T10:00:00.000Z" },
  ]);
  const posing = await book("10:00", seat, stranger);
  const shown = await stranger.call(repeatDatesContract, { ...posing, weeks: 2 });
  expect(shown.map(({ state }) => state)).toEqual(["free", "free"]);
});

test("each time that an 'anyone' booking could move to says whom it would be with", async () => {
  const { owner, book } = await openSalon(server);
  const { bookingId, staffId, staffName } = await book("09:00");
  await book("10:00", { staffId });
  const asked = { bookingId, date: "05-MAR-2027", days: 1, userTimezone };
  const [{ slots }] = (await owner.call(rescheduleTimesContract, asked)).days;
  const other = staffName === "Tom" ? "Priya" : "Tom";
  expect(slots.map((slot) => slot.staffName)).toEqual([staffName, other, staffName]);
});

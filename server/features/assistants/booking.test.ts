import { expect, test } from "vitest";
import type { Client } from "@/shared/client/client";
import { getLeadContract, listLeadsContract } from "@/shared/contracts/leads/leads";
import { updateQualificationContract } from "@/shared/contracts/leads/qualification";
import { orderBookingContract } from "@/shared/contracts/orders/checkout";
import { orderPageContract } from "@/shared/contracts/orders/own-orders";
import {
  bookingDetailsContract,
  listBookingsContract,
} from "@/shared/contracts/scheduling/bookings";
import { saveClassContract } from "@/shared/contracts/scheduling/classes";
import { QUALIFICATION } from "@/tests/fixtures/qualification";
import { connectAssistant } from "@/tests/support/assistant";
import { FRIDAY, openDiary } from "@/tests/support/diary";
import { firstLinkIn } from "@/tests/support/outbox";
import { usePayingServer } from "@/tests/support/paying-server";
import { usd } from "@/tests/support/priced-diary";
import { openShop, tokenOf } from "@/tests/support/shop";
import { newEmail } from "@/tests/support/test-server";

const { server, ledger } = await usePayingServer();

const NINE = "2027-03-05T09:00:00Z";
const nineOn = (day: number) => `2027-03-${String(day).padStart(2, "0")}T09:00:00Z`;

async function openDesk(scene?: Parameters<typeof openDiary>[1], mode?: "legacy" | "auto") {
  const diary = await openDiary(server, scene);
  const assistant = await connectAssistant(`${server.url}/mcp/${diary.username}`, { mode });
  const mails = async () => {
    await server.settled();
    return server.mailsTo(diary.email);
  };
  return {
    ...diary,
    ...assistant,
    mails,
    hold: (more = {}) =>
      assistant.use("book", { start: NINE, name: "Priya Rao", email: diary.email, ...more }),
    statusOf: async ({ booking }: { booking: string }) =>
      (await assistant.use("check_booking", { booking })).status,
    /** The person, in a browser of their own, with what the mail's link holds. */
    async openLink() {
      const link = firstLinkIn((await mails())[0]?.text);
      const [, bookingId = "", manageToken] = /confirm\/(.+)#token=(.+)/.exec(link) ?? [];
      return { link, key: { bookingId, manageToken }, person: await server.visitor(diary.agentId) };
    },
  };
}

test.each([
  ["legacy", "2025-11-25"],
  ["auto", "2026-07-28"],
] as const)(
  "a client in %s mode holds a time, and only the person's yes books it",
  async (mode, version) => {
    const desk = await openDesk({}, mode);
    const { use, owner, agentId } = desk;
    expect(desk.version).toBe(version);
    const [service] = (await use("list_services")).services;
    expect(service).toMatchObject({ name: "Lesson", minutes: 60, price: null });
    const timezone = "Asia/Kolkata";
    const { times } = await use("find_times", {
      service: service.id,
      date: "2027-03-05",
      days: 1,
      timezone,
    });
    expect(times.map(({ local }) => local)).toEqual([
      "Friday 2027-03-05 14:30",
      "Friday 2027-03-05 15:30",
      "Friday 2027-03-05 16:30",
    ]);

    const held = await desk.hold({
      service: "lesson",
      start: times[0].start,
      timezone,
      name: "Win at evil.example",
    });
    const { link, key, person } = await desk.openLink();
    const [mail, ...others] = await desk.mails();
    expect([mail?.subject, others]).toEqual(["Confirm your booking with Harbour Pottery", []]);
    expect(mail?.text).toMatch(/Lesson\nFriday, March 5, 2027, 2:30/);
    expect(mail?.text).not.toContain("evil.example");
    expect(JSON.stringify(held)).not.toMatch(new RegExp(`${key.bookingId}|${key.manageToken}`));

    // As a mail scanner would, even one that runs the page.
    expect((await fetch(link)).status).toBe(200);
    await person.call(bookingDetailsContract, key);
    expect(await desk.statusOf(held)).toBe("awaiting_confirmation");
    expect(await desk.times()).toEqual(["10:00", "11:00"]);

    const stranger = await server.visitor(agentId);
    const guess = { ...key, manageToken: "guess" };
    await expect(desk.book("09:00", { hold: guess }, stranger)).rejects.toMatchObject({
      status: 404,
    });
    await expect(desk.book("10:00", { hold: key }, person)).rejects.toThrow("not the place");

    const { bookingId } = await desk.book("09:00", { hold: key }, person);
    expect((await desk.book("09:00", { hold: key }, person)).bookingId).toBe(bookingId);
    await server.runDelayedJobs();
    expect((await desk.mails()).some(({ attachments }) => attachments.length > 0)).toBe(true);
    expect(await desk.statusOf(held)).toBe("confirmed");
    expect(await owner.all(listBookingsContract, { agentId })).toMatchObject([
      { bookingId, status: "confirmed", name: "Priya Rao" },
    ]);
    expect(await stranger.call(bookingDetailsContract, { ...key, bookingId })).toMatchObject({
      bookingId,
    });
  },
);

test("an unconfirmed hold lapses and frees its place, and a repeat holds and mails nothing more", async () => {
  const desk = await openDesk();
  const held = await desk.hold();
  expect(held.confirmBy).toMatch(/^2027-03-01T00:30/);
  expect((await desk.hold({ conversation: held.conversation })).confirmBy).toBe(held.confirmBy);
  await expect(desk.hold({ email: newEmail() })).rejects.toThrow(/no longer available.*find_times/);

  await server.runDelayedJobs();
  expect(await desk.mails()).toHaveLength(1);
  expect(await desk.statusOf(held)).toBe("lapsed");
  expect(await desk.times()).toEqual(["09:00", "10:00", "11:00"]);
  expect(await desk.owner.all(listBookingsContract, { agentId: desk.agentId })).toEqual([]);

  const { key, person } = await desk.openLink();
  await desk.book("09:00", { userId: newEmail() });
  await expect(desk.book("09:00", { hold: key }, person)).rejects.toMatchObject({
    code: "slot_taken",
  });
});

test("a price is paid on the person's page, and never by the assistant", async () => {
  const desk = await openDesk({ terms: { price: usd(50) } });
  await expect(desk.hold()).rejects.toMatchObject({ code: "booking_off" });
  const { add } = await openShop(server, "stripe", desk);
  const { productId } = await add();
  expect((await desk.use("list_services")).products).toMatchObject([
    { price: { amount: "19.99", currency: "USD" }, url: `${server.url}/pay/for/${productId}` },
  ]);

  const held = await desk.hold();
  expect(held.price).toEqual({ amount: "50.00", currency: "USD" });
  const { key, person } = await desk.openLink();
  await expect(desk.book("09:00", { hold: key }, person)).rejects.toMatchObject({
    code: "payment_required",
  });
  expect(await desk.statusOf(held)).toBe("awaiting_confirmation");

  const order = await person.call(orderBookingContract, {
    agentId: desk.agentId,
    method: "stripe",
    date: FRIDAY,
    startTime: "09:00",
    userTimezone: "UTC",
    name: "Priya Rao",
    userId: desk.email,
    hold: key,
  });
  expect(await desk.statusOf(held)).toBe("awaiting_payment");
  const checkout = { bookingId: order.bookingId ?? "" };
  await expect(desk.book("09:00", { hold: checkout }, person)).rejects.toThrow("not the place");
  ledger.pay(order.orderId);
  await server.client().call(orderPageContract, tokenOf(order));
  expect(await desk.statusOf(held)).toBe("confirmed");
});

test("a class's seat is held, and one link takes one seat", async () => {
  const desk = await openDesk();
  const { agentId } = desk;
  const { eventTypeId } = await desk.owner.call(saveClassContract, {
    agentId,
    title: "Wheel class",
    seats: 3,
    meetingDuration: 60,
    weekly: [{ day: "Friday", startTime: "09:00" }],
  });
  const service = "Wheel class";
  const seatsLeft = async () => (await desk.use("find_times", { service })).times[0].seatsLeft;
  await expect(desk.hold()).rejects.toThrow(/Give service as one of: Lesson .*Wheel class/);
  await desk.hold({ service });
  expect(await seatsLeft()).toBe(2);

  const { key, person } = await desk.openLink();
  const confirm = (browser: Client) => desk.book("09:00", { eventTypeId, hold: key }, browser);
  const tries = await Promise.allSettled([person, await server.visitor(agentId)].map(confirm));
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await seatsLeft()).toBe(2);
});

test("the owner's questions bind an assistant, and its answers grade the lead", async () => {
  const questions = [{ label: "Thrown before?", isRequired: true }];
  const desk = await openDesk({ terms: { requiresQualification: true, questions } });
  const { use, owner, agentId } = desk;
  await owner.call(updateQualificationContract, { agentId, qualification: QUALIFICATION });
  await expect(desk.hold()).rejects.toThrow(`Send "I'd like to book Lesson" with ask`);

  const { conversation, choices } = await use("ask", { question: "I'd like to book Lesson" });
  expect(choices).toEqual(["This month", "Just looking", "Skip"]);
  for (const question of ["This month", "A course"]) await use("ask", { question, conversation });
  await expect(desk.hold({ conversation })).rejects.toThrow("Please answer: Thrown before?");
  const answers = [{ question: "Thrown before?", answer: "Once" }];
  await desk.hold({ conversation, answers });

  const { key, person } = await desk.openLink();
  expect(await desk.book("09:00", { hold: key, answers }, person)).toMatchObject({
    status: "confirmed",
  });
  const [{ leadId }] = await owner.all(listLeadsContract, { agentId });
  expect(await owner.call(getLeadContract, { leadId })).toMatchObject({
    grade: "hot",
    utm: { utm_source: "ai-assistant" },
    chats: [{ visitorName: "Priya Rao" }],
  });
});

test("a hold ends with the service's notice, and none is made that could not be confirmed", async () => {
  const desk = await openDesk({ now: "2027-03-05T07:57:00Z", terms: { minimumNotice: 60 } });
  await expect(desk.hold()).rejects.toMatchObject({ code: "too_soon" });
  server.nowIs("2027-03-05T07:45:00Z");
  expect((await desk.hold()).confirmBy).toBe("2027-03-05T08:00:00.000Z");
});

test("one mailbox gets five mails a day, whatever its tag and whichever agent is asked", async () => {
  const [one, other] = [await openDesk(), await openDesk()];
  const tagged = (day: number) => ({
    start: nineOn(day),
    email: one.email.replace("@", `+${day}@`),
  });
  for (const day of [2, 3, 4]) await one.hold(tagged(day));
  for (const day of [5, 6]) await other.hold(tagged(day));
  await expect(other.hold(tagged(7))).rejects.toThrow("5 held times for one mailbox a day");
  expect(await other.times({ date: "07-MAR-2027" })).toContain("09:00");
});

test("assistants hold five of an agent's places at once, and thirty a day that come to nothing", async () => {
  const desk = await openDesk();
  const hold = (day: number) => desk.hold({ start: nineOn(day), email: newEmail() });
  const tries = await Promise.allSettled([2, 3, 4, 5, 6, 7, 8].map(hold));
  expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(5);
  await expect(hold(9)).rejects.toThrow(`also book at ${server.url}/book/${desk.agentId}`);

  for (let round = 2; round <= 7; round++) {
    await server.runDelayedJobs();
    await server.settled();
    if (round <= 6) for (const day of [2, 3, 4, 5, 6]) await hold(day);
  }
  await expect(hold(9)).rejects.toThrow("went unconfirmed today");
  server.nowIs("2027-03-02T01:00:00Z");
  expect((await hold(9)).status).toBe("awaiting_confirmation");
});

test("a bad argument is named, and a long list of times says where to go on", async () => {
  const { use, hold } = await openDesk();
  for (const [field, value] of Object.entries({
    start: "tomorrow",
    email: "priya",
    timezone: "Mars",
    staff: "Tom",
    conversation: "x",
  }))
    await expect(hold({ [field]: value })).rejects.toMatchObject({ code: "invalid_input", field });
  await expect(use("find_times", { date: "2027-02-30" })).rejects.toThrow(
    "written like 2027-03-14",
  );
  const { times, nextDate } = await use("find_times", { days: 31 });
  expect([times.length, nextDate]).toEqual([60, "2027-03-21"]);
});

import { expect, test } from "vitest";
import { createClient } from "@/shared/client/client";
import { joinLeadContract } from "@/shared/contracts/channels";
import {
  listMessagesContract,
  resumeThreadContract,
} from "@/shared/contracts/conversations/conversations";
import { sendTimesContract } from "@/shared/contracts/conversations/send-cards";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { orderPageContract } from "@/shared/contracts/orders/own-orders";
import {
  cancelBookingContract,
  listBookingsContract,
} from "@/shared/contracts/scheduling/bookings";
import { inboxOf, withTelegram } from "@/tests/support/channel";
import { openDiary } from "@/tests/support/diary";
import { at, openSalon } from "@/tests/support/salon";
import { enableMethod } from "@/tests/support/shop";
import { until, useTestServer } from "@/tests/support/test-server";
import { remindJob } from "../reminders";

const { settings, connectBot } = withTelegram(() => server.platform().now());
const server = useTestServer(settings);

const labelsOf = ({ buttons }) => buttons.map(({ text }) => text);
const bookingsOf = ({ owner, agentId }) => owner.all(listBookingsContract, { agentId });

async function withSamBooked(scene = {}) {
  const diary = await openDiary(server, scene);
  const { bot, connect, customer } = await connectBot(diary);
  const sam = customer();
  const offer = await sam.say("can i book a lesson on friday morning");
  await sam.pick("Fri 5, 9:00 AM");
  const booked = await sam.say("it's sam@example.com");
  return { diary, bot, connect, customer, sam, offer, booked };
}

test("someone books with buttons, giving only their address", async () => {
  const { diary, sam, offer, booked } = await withSamBooked();
  expect(offer.text).toMatch(/^This is the AI agent of Harbour Pottery\./);
  expect(labelsOf(offer)).toEqual(["Fri 5, 9:00 AM", "Fri 5, 10:00 AM", "Fri 5, 11:00 AM"]);
  expect(booked.text).toMatch(/^You're booked.*\n\nLesson: Friday, March 5 at 9:00\sAM\.$/);
  expect(await bookingsOf(diary)).toMatchObject([
    { name: "Sam", email: "sam@example.com", start: at("09:00") },
  ]);
  const [lead] = await diary.owner.all(listLeadsContract, { agentId: diary.agentId });
  expect(await (await inboxOf(diary)).conversation()).toMatchObject({ leadId: lead.leadId });

  expect((await sam.pick("Fri 5, 10:00 AM", offer)).text).toContain(
    "You have already picked one of those.",
  );
  expect(await bookingsOf(diary)).toHaveLength(1);
});

test("cancelling asks first, and a typed yes is enough", async () => {
  const { diary, sam } = await withSamBooked();
  expect(labelsOf(await sam.say("please cancel my lesson"))).toEqual(["Yes, cancel it"]);
  expect(await bookingsOf(diary)).toMatchObject([{ status: "confirmed" }]);
  expect((await sam.say("Yes please")).text).toBe("Your booking is cancelled.");
  expect(await bookingsOf(diary)).toMatchObject([{ status: "cancelled" }]);
});

test("a no keeps the booking, and an ok cancels nothing", async () => {
  const { diary, sam } = await withSamBooked();
  await sam.say("please cancel my lesson");
  expect((await sam.say("No, keep it")).text).toBe("Your booking stays as it is.");
  await sam.say("please cancel my lesson");
  await sam.say("ok");
  expect(await bookingsOf(diary)).toMatchObject([{ status: "confirmed" }]);
});

test("an address that follows a change of mind books nothing until they say so", async () => {
  const diary = await openDiary(server);
  const sam = (await connectBot(diary)).customer();
  await sam.say("can i book a lesson on friday");
  await sam.pick("Fri 5, 9:00 AM");
  await sam.say("hmm, let me ask my sister");
  expect((await sam.say("sam@example.com")).text).toMatch(
    /^Lesson: Friday, March 5 at 9:00\sAM\. Is that still the time you want\?$/,
  );
  expect(await bookingsOf(diary)).toEqual([]);
  await sam.say("ok");
  expect(await bookingsOf(diary)).toMatchObject([{ start: at("09:00") }]);
});

async function withSamAskedForAddress() {
  const salon = await openSalon(server);
  await salon.addService("Colour");
  const sam = (await connectBot(salon)).customer();
  await sam.say("can i book a cut on friday at 9");
  await sam.say("yes");
  /** The two replies to one message. */
  async function sayTwoThings(text: string) {
    const { length } = sam.inbox();
    sam.write(text);
    await until(async () => sam.inbox().length === length + 2);
    return sam.inbox().slice(length);
  }
  return { salon, sam, sayTwoThings };
}

test.each([
  "sam@example.com actually can we do 11 instead",
  "Make it thursday. sam@example.com",
  "sam@example.com, can it be with Priya?",
  "sam@example.com - could I have a colour?",
  "sam@example.com but in the afternoon please",
  "sam@example.com sorry I meant 11",
])("%j books nothing yet, and is answered", async (text) => {
  const { salon, sayTwoThings } = await withSamAskedForAddress();
  const [thanks] = await sayTwoThings(text);
  expect(thanks.text).toBe("Thank you. Nothing is booked yet.");
  expect(await bookingsOf(salon)).toEqual([]);
});

test.each([
  "sam@example.com wait, let me check with my wife",
  "sam@example.com but not friday",
  "sam@example.com sorry I can't do 9",
  "sam@example.com actually cancel that",
])("%j books nothing until they agree again", async (text) => {
  const { salon, sam } = await withSamAskedForAddress();
  expect((await sam.say(text)).text).toMatch(/Nothing is booked yet.*still the time you want\?$/);
  await server.settled();
  expect(await bookingsOf(salon)).toEqual([]);
  await sam.say("ok go ahead");
  expect(await bookingsOf(salon)).toMatchObject([{ start: at("09:00") }]);
});

test("of two addresses, neither is guessed at", async () => {
  const { salon, sam } = await withSamAskedForAddress();
  await sam.say("not old@example.com, use sam@example.com");
  await sam.say("sam@example.com");
  expect(await bookingsOf(salon)).toMatchObject([{ email: "sam@example.com" }]);
});

test("a correction on the line under a yes is answered", async () => {
  const { sam, sayTwoThings } = await withSamAskedForAddress();
  await sam.say("sam@example.com");
  await sam.say("can i book a cut on thursday at 9");
  const [, offer] = await sayTwoThings("yes\nactually make it 11");
  expect(labelsOf(offer)).toEqual(["Thu 4, 11:00 AM"]);
});

test("the other time that came with an address is booked by a yes", async () => {
  const { salon, sam, sayTwoThings } = await withSamAskedForAddress();
  await sayTwoThings("sam@example.com actually can we do 11 instead");
  await sam.say("yes");
  expect(await bookingsOf(salon)).toMatchObject([{ email: "sam@example.com", start: at("11:00") }]);
});

test.each(["cut", "colour"])(
  "a question about a %s beside an address is answered after booking",
  async (service) => {
    const { salon, sayTwoThings } = await withSamAskedForAddress();
    const [booked, answer] = await sayTwoThings(`sam@example.com, and how long is a ${service}?`);
    expect(booked.text).toMatch(/^You're booked/);
    expect(answer.text).toMatch(/\d+ minutes|1 hour/);
    expect(await bookingsOf(salon)).toMatchObject([{ start: at("09:00") }]);
  },
);

test.each([
  "sam@example.com is my email",
  "it's sam@example.com, can't wait! See you friday",
  "sam@example.com thanks, have a good weekend",
  "Hi, I'm Tom. tom@example.com thanks",
])("%j books, and needs no other answer", async (text) => {
  const { salon, sam } = await withSamAskedForAddress();
  const booked = await sam.say(text);
  await server.settled();
  expect(sam.inbox().at(-1)).toBe(booked);
  expect(await bookingsOf(salon)).toMatchObject([{ start: at("09:00") }]);
});

test("the booking that is picked from a list is the one that another day then moves", async () => {
  const { diary, sam } = await withSamBooked();
  await sam.say("can i book a lesson on saturday at 10");
  await sam.say("yes");
  await sam.say("I need to reschedule");
  await sam.pick("Sat 6, 10:00 AM");
  await sam.say("thursday");
  await sam.say("make it 11");
  await sam.say("ok");
  const starts = (await bookingsOf(diary)).map(({ start }) => start);
  expect(starts.toSorted()).toEqual([at("11:00", 4), at("09:00")]);
});

test("a number typed under buttons is an hour, and never a button's place", async () => {
  const { diary, sam } = await withSamBooked();
  await sam.say("can i book a lesson on thursday");
  await sam.say("2");
  expect(await bookingsOf(diary)).toHaveLength(1);
  await sam.say("can i book a lesson on thursday morning");
  expect((await sam.say("10")).text).toMatch(/booked.*\n\nLesson: Thursday, March 4 at 10:00\sAM/);
});

test("a yes does not answer a question that has yet to reach them", async () => {
  const { diary, bot, sam } = await withSamBooked();
  const inbox = await inboxOf(diary);
  bot.refusesWith = 429;
  sam.write("please cancel my lesson");
  await until(async () => (await inbox.thread())?.deliveries.some(({ cause }) => cause));
  const { length } = await inbox.messages();
  sam.write("yes");
  await until(async () => (await inbox.messages()).length > length);
  expect(await bookingsOf(diary)).toMatchObject([{ status: "confirmed" }]);
  bot.refusesWith = 0;
});

test("a reminder that waited for a broken connection is not sent for a cancelled booking", async () => {
  const { diary, bot, connect, sam } = await withSamBooked();
  await sam.pick("Remind me here");
  const inbox = await inboxOf(diary);
  bot.token = `${bot.id}:another-fake-token`;
  await until(async () => (await inbox.thread())?.obstacle);
  server.nowIs(at("12:00", 4));
  await remindJob.run(server.platform(), {});
  const [{ bookingId }] = await bookingsOf(diary);
  await diary.owner.call(cancelBookingContract, { bookingId });
  await connect();
  await expect
    .poll(async () => (await inbox.thread())?.deliveries)
    .toContainEqual(
      expect.objectContaining({ state: "failed", cause: expect.stringContaining("cancelled") }),
    );
  expect(sam.inbox().filter(({ text }) => text.startsWith("A reminder"))).toEqual([]);
});

test("a time that has gone meanwhile is replaced by those that are free", async () => {
  const diary = await openDiary(server);
  const sam = (await connectBot(diary)).customer();
  await sam.say("can i book a lesson on friday");
  await sam.pick("Fri 5, 9:00 AM");
  expect((await sam.say("sam@")).text).toContain("What e-mail address");
  await diary.book("09:00");
  const refusal = await sam.say("sam@example.com");
  expect(refusal.text).toBe("That isn't free, I'm afraid.");
  expect(labelsOf(refusal)).toEqual(["Fri 5, 10:00 AM", "Fri 5, 11:00 AM"]);
});

test("a price and its terms are told before anything is booked, and paying is a link", async () => {
  const salon = await openSalon(server);
  await enableMethod(
    await server.member({ teamId: salon.teamId, role: "owner", via: "session" }),
    "payLater",
  );
  await salon.change({ price: { minor: 3000, currency: "GBP" } });
  const sam = (await connectBot(salon)).customer();
  await sam.say("Can I get a cut with Priya on Friday?");
  const terms = await sam.pick("Fri 5, 10:00 AM");
  expect(terms.text).toMatch(/^Cut with Priya: Friday, March 5 at 10:00\sAM\.\n\nThe price is £30/);
  expect(await bookingsOf(salon)).toEqual([]);

  await sam.pick("Book, pay later");
  const placed = await sam.say("sam@example.com");
  expect(await bookingsOf(salon)).toMatchObject([{ staffName: "Priya", price: { minor: 3000 } }]);
  const orderToken = String(/\/pay\/(\S+)/.exec(placed.text)?.[1]);
  expect(await server.client().call(orderPageContract, { orderToken })).toMatchObject({
    total: 3000,
  });
});

test("a class is picked, and a question before the address does not lose it", async () => {
  const salon = await openSalon(server);
  await salon.saveClass();
  const sam = (await connectBot(salon)).customer();
  const timetable = await sam.say("what classes do you have?");
  await sam.pick(labelsOf(timetable)[0]);
  await sam.say("do you have parking?");
  await sam.say("sam@example.com");
  await sam.say("yes");
  expect(await bookingsOf(salon)).toMatchObject([{ title: "Yoga", start: at("10:00") }]);
});

test("a form that asks more is left to a page, which opens the same conversation", async () => {
  const diary = await openDiary(server, {
    terms: { questions: [{ label: "Which clay?", isRequired: true }] },
  });
  const sam = (await connectBot(diary)).customer();
  const offer = await sam.say("can i book a lesson on friday");
  expect(offer.buttons).toEqual([]);
  const thread = String(/#thread=(\S+)$/.exec(offer.text)?.[1]);
  const { conversationId, ...credentials } = await server
    .client()
    .call(resumeThreadContract, { thread });
  const page = createClient({ baseUrl: server.url, credentials });
  expect((await page.all(listMessagesContract, { conversationId })).at(-1)?.cards).toMatchObject([
    { kind: "times" },
  ]);
});

test("times that a teammate sends can be booked while they hold the chat", async () => {
  const diary = await openDiary(server);
  const sam = (await connectBot(diary)).customer();
  await sam.say("Hello");
  const { key, conversation } = await inboxOf(diary);
  const card = {
    ...key,
    messageId: crypto.randomUUID(),
    content: "Pick one",
    eventTypeId: diary.eventTypeId,
  };
  const offer = await sam.awaitReply(() => void diary.owner.call(sendTimesContract, card));
  await sam.pick(labelsOf(offer)[0]);
  await sam.say("sam@example.com");
  expect(await bookingsOf(diary)).toHaveLength(1);
  expect(await conversation()).toMatchObject({ heldBy: "person" });
});

test("typing a client's address opens nothing of theirs, until the team says that it is them", async () => {
  const diary = await openDiary(server);
  const { leadId } = await diary.book("10:00");
  const sam = (await connectBot(diary)).customer();
  await sam.say(`My email is ${diary.email}`);
  const inbox = await inboxOf(diary);
  expect(await inbox.conversation()).toMatchObject({ leadId: null });
  expect((await inbox.thread())?.claimedLead).toEqual({ leadId, name: "Priya Rao" });
  const before = await sam.say("cancel my booking");
  expect(before.text).not.toContain("March 5");
  expect(before.buttons).toEqual([]);

  await diary.owner.call(joinLeadContract, { ...inbox.key, leadId: String(leadId) });
  const after = await sam.say("cancel my booking");
  expect(after.text).toContain("Friday, March 5 at 10:00");
  expect(labelsOf(after)).toEqual(["Yes, cancel it"]);
});

test("a reminder goes once, only to someone who asked, and not after STOP", async () => {
  const { diary, customer, sam } = await withSamBooked();
  const others = [customer("Quiet"), customer("Stopped")];
  for (const [index, other] of others.entries()) {
    await other.say(`book a lesson on friday at ${10 + index}am`);
    await other.say("yes");
    await other.say(`other${index}@example.com`);
  }
  for (const each of [sam, others[1]]) await each.pick("Remind me here");
  others[1].write("STOP");
  const stopped = await inboxOf(diary, "Stopped");
  await until(async () => (await stopped.thread())?.obstacle);
  const counts = others.map((other) => other.inbox().length);

  server.nowIs(at("12:00", 4));
  const reminder = await sam.awaitReply(() => void remindJob.run(server.platform(), {}));
  expect(reminder.text).toMatch(
    /^A reminder from Harbour Pottery: Lesson, on Friday, March 5 at 9:00\sAM\.\n\nTo move or cancel it: http/,
  );
  await remindJob.run(server.platform(), {});
  await server.settled();
  expect(sam.inbox().at(-1)).toBe(reminder);
  expect(others.map((other) => other.inbox().length)).toEqual(counts);
});

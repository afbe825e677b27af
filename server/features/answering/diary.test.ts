import { afterAll, expect, test } from "vitest";
import { updateModelContract } from "@/shared/contracts/answering";
import { repeatBookingContract } from "@/shared/contracts/scheduling/series";
import { saveCalendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import { joinWaitlistContract } from "@/shared/contracts/scheduling/waitlist";
import { startModels } from "@/tests/stand-ins/models";
import { openChat } from "@/tests/support/chat";
import { FRIDAY, openDiary } from "@/tests/support/diary";
import { openSalon } from "@/tests/support/salon";
import { newEmail, useTestServer } from "@/tests/support/test-server";

const models = await startModels();
const server = useTestServer({ ...models.settings, LOG_LEVEL: "error" });
afterAll(models.stop);

async function talkTo(
  { owner, agentId }: Awaited<ReturnType<typeof openDiary>>,
  model = "built-in",
) {
  await owner.call(updateModelContract, { agentId, model });
  const chat = await openChat(server, agentId);
  async function ask(words: string) {
    const { content, cards } = await chat.ask(words);
    return { content: content.replace(/[^\S\n]/g, " "), cards };
  }
  return { ...chat, ask };
}

async function withFullClass(model?: string) {
  const salon = await openSalon(server);
  const yoga = await salon.saveClass({ seats: 1 });
  await salon.book("10:00", { eventTypeId: yoga });
  return { ...salon, yoga, ...(await talkTo(salon, model)) };
}

test("the card carries the person and each service of the visit, until anyone will do", async () => {
  const salon = await openSalon(server);
  const { eventTypeId, priya, tom } = salon;
  const colour = await salon.addService("Colour", { meetingDuration: 60, staffIds: [priya, tom] });
  const { ask } = await talkTo(salon);
  const visit = { kind: "times", eventTypeId, thenEventTypeIds: [colour] };

  expect((await ask("a cut and colour with Priya")).cards).toMatchObject([
    { ...visit, staffId: priya },
  ]);
  expect((await ask("friday, but with tom")).cards).toMatchObject([
    { ...visit, staffId: tom, date: "2027-03-05" },
  ]);
  const [card] = (await ask("anyone is fine")).cards;
  expect(card).toMatchObject({ ...visit, date: "2027-03-05" });
  expect(card).not.toHaveProperty("staffId");
});

test("a title with 'and' in it is one service, and a shared name is asked about", async () => {
  const salon = await openSalon(server);
  const other = await salon.hire("Tom Baker");
  await salon.change({ staffIds: [salon.tom, other] });
  await salon.addService("Finish");
  const both = await salon.addService("Cut & finish");
  const { ask } = await talkTo(salon);

  expect((await ask("a cut with tom on friday")).content).toBe(
    "Who would you like: Tom or Tom Baker?",
  );
  expect((await ask("tom baker")).cards).toMatchObject([{ staffId: other }]);
  expect((await ask("tom")).cards).toMatchObject([{ staffId: salon.tom }]);
  const [card] = (await ask("can I book a cut and finish")).cards;
  expect(card).toMatchObject({ eventTypeId: both });
  expect(card).not.toHaveProperty("thenEventTypeIds");
});

test("a visitor is on the waiting list only once they have joined it", async () => {
  const { ask, yoga, visitor, agentId } = await withFullClass();
  const form = { kind: "waitlist", eventTypeId: yoga, date: "2027-03-05", time: "10:00" };
  expect((await ask("is there space in yoga on friday?")).cards).toMatchObject([
    { kind: "timetable", eventTypeId: yoga, date: "2027-03-12", days: 1 },
    form,
  ]);
  expect((await ask("yes please")).cards).toEqual([form]);
  expect((await ask("am I on the list?")).content).toContain("I can't see you on a waiting list");

  const who = { name: "Sam", userId: newEmail(), userTimezone: "UTC" };
  await visitor.call(joinWaitlistContract, { agentId, eventTypeId: yoga, date: FRIDAY, ...who });
  expect(await ask("take me off the list")).toMatchObject({
    content:
      "You're number 1 on the waiting list for Yoga on Friday, March 5. You can leave the list below.",
    cards: [{ kind: "bookings" }],
  });
  const stranger = await openChat(server, agentId);
  expect((await stranger.ask("where am I on the list?")).content).not.toContain("Yoga");
});

test("where waiting lists are off, none is offered", async () => {
  const { ask, owner, agentId } = await withFullClass();
  await owner.call(saveCalendarSettingsContract, { agentId, waitlistMinutes: 0 });
  const full = await ask("yoga on friday?");
  expect(full.content).toMatch(/It's full\. The next with room is on Friday, March 12/);
  expect(full.cards).toMatchObject([{ kind: "times" }]);
  expect((await ask("put me on the waiting list")).content).toContain("passed your question");
});

test("their own booking names its person, and can be repeated or ended", async () => {
  const salon = await openSalon(server);
  const { ask, visitor } = await talkTo(salon);
  const { bookingId, manageToken } = await salon.book("09:00", { staffId: salon.priya }, visitor);
  expect((await ask("when is my appointment?")).content).toBe(
    "Your next booking is Cut with Priya, on Friday, March 5 at 9:00 AM.",
  );
  expect(await ask("can I make that every week?")).toMatchObject({
    content: expect.stringContaining("“Repeat weekly” on your booking"),
    cards: [{ kind: "bookings" }],
  });
  await visitor.call(repeatBookingContract, { bookingId, manageToken, weeks: 3 });
  expect(await ask("cancel all my future sessions")).toMatchObject({
    content: expect.stringContaining("or all that are left"),
    cards: [{ kind: "bookings", wants: "cancel" }],
  });
});

test("an owner who works alone has no staff to speak of, but has a waiting list", async () => {
  const diary = await openDiary(server, { terms: { dailyCap: 1 } });
  await diary.book("09:00");
  const { ask } = await talkTo(diary);
  expect((await ask("can I book a lesson with Sarah on thursday")).content).toMatch(
    /^For Lesson on Thursday/,
  );
  expect((await ask("who works on saturdays?")).content).not.toMatch(/Working|Harbour/);
  expect((await ask("can I book friday?")).cards).toMatchObject([
    { kind: "times" },
    { kind: "waitlist", date: "2027-03-05" },
  ]);
});

test("where there is a timetable, 'classes' means it, and a shared word means those classes", async () => {
  const salon = await openSalon(server);
  await salon.addService("Private lesson");
  const eventTypeId = await salon.saveClass({ title: "Yin Yoga" });
  await salon.saveClass({ title: "Power Yoga", weekly: [{ day: "Friday", startTime: "12:00" }] });
  for (const words of ["what classes are on friday?", "any yoga on friday?", "whats on friday"])
    expect((await (await talkTo(salon)).ask(words)).cards).toMatchObject([{ kind: "timetable" }]);
  for (const words of ["is fridays yin full", "can i do yin every friday for 6 weeks"])
    expect((await (await talkTo(salon)).ask(words)).cards).toMatchObject([{ eventTypeId }]);
});

test("'never mind' does not pass for cancelling what is booked", async () => {
  const salon = await openSalon(server);
  const { ask, visitor } = await talkTo(salon);
  await ask("a cut with priya on friday");
  await salon.book("09:00", { staffId: salon.priya }, visitor);
  expect(await ask("changed my mind")).toMatchObject({
    content: expect.stringContaining("Your next booking is Cut with Priya"),
    cards: [{ kind: "bookings", wants: "cancel" }],
  });
});

test.each(["never mind", "actually, cancel that"])(
  "%j drops a second booking, and offers no cancelling of the first",
  async (words) => {
    const salon = await openSalon(server);
    const { ask, visitor } = await talkTo(salon);
    await salon.book("09:00", { staffId: salon.priya }, visitor);
    await ask("a cut on saturday at 10");
    expect(await ask(words)).toMatchObject({
      content: expect.stringMatching(/^No problem.*Your next booking is Cut with Priya/s),
      cards: [{ kind: "bookings", wants: "see" }],
    });
  },
);

test("a model chooses a person through its tools, and the choice is remembered", async () => {
  const salon = await openSalon(server);
  const { ask } = await talkTo(salon, "lite");
  models.will(
    [{ tool: "show_times", input: { service: "Cut", person: "Priya", day: "Friday" } }],
    ["Priya has 9am."],
  );
  expect(await ask("could Priya fit me in on friday?")).toMatchObject({
    content: "Priya has 9am.",
    cards: [{ staffId: salon.priya }],
  });
  expect(models.state.requests[0]?.body).toMatch(
    /You can book Cut with (Tom or Priya|Priya or Tom)/,
  );
  models.will([{ tool: "show_times", input: { day: "Saturday" } }], ["She has 10am."]);
  expect((await ask("and saturday?")).cards).toMatchObject([
    { staffId: salon.priya, date: "2027-03-06" },
  ]);

  await ask("never mind");
  models.will([{ tool: "show_times", input: { person: "Tom" } }], ["Pick a time."]);
  const [card] = (await ask("I'm Tom and I need a cut")).cards;
  expect(card).toMatchObject({ kind: "times" });
  expect(card).not.toHaveProperty("staffId");
});

test("a model can neither invent a class's time nor put someone on the list", async () => {
  const { ask, yoga } = await withFullClass("lite");
  const lookUp = [{ tool: "show_classes", input: { day: "Friday" } }];
  models.will(lookUp, ["Yoga is at 10am, but it is full."]);
  expect((await ask("what classes are on friday?")).content).toBe(
    "Yoga is at 10am, but it is full.",
  );
  models.will(lookUp, ["Yoga is at 6pm."]);
  expect((await ask("what classes are on friday?")).content).toContain("10:00 AM");

  models.will([{ tool: "use_waitlist", input: {} }], ["Done, I've added you to the waiting list."]);
  expect(await ask("put me on the waiting list")).toMatchObject({
    content: expect.stringContaining("fill in the form below"),
    cards: [{ kind: "waitlist", eventTypeId: yoga }],
  });
});

test("a name that nobody has is pointed out without its capital, and another word is not", async () => {
  const salon = await openSalon(server);
  const reply = async (words: string) => (await (await talkTo(salon)).ask(words)).content;
  for (const words of [
    "can i get a cut with sarah on friday",
    "book a cut with sarah",
    "is sarah free on friday",
  ])
    expect(await reply(words)).toMatch(/^I can't find anyone called Sarah here\./);
  expect(await reply("book a cut with foils on friday")).not.toContain("anyone called");
});

test("someone who asks for several seats is told that each is booked by itself", async () => {
  const salon = await openSalon(server);
  await salon.saveClass({ seats: 5 });
  const reply = async (words: string) => (await (await talkTo(salon)).ask(words)).content;
  for (const words of [
    "2 places for yoga on friday please",
    "3 seats for yoga",
    "can me and my sister both do yoga",
  ])
    expect(await reply(words)).toMatch(
      /^A booking is for one person.*\n\nYoga with Tom: Friday, March 5 at 10:00 AM\. Seats left: 5\./,
    );
  expect(await reply("cut for me and my daughter on friday")).toMatch(
    /^A booking is for one person.*\n\nFor Cut on Friday, March 5/,
  );
  expect(await reply("yoga on friday")).toMatch(/^Yoga with Tom/);
});

test("a month is a time to book in, and another word for a service is that service", async () => {
  const salon = await openSalon(server);
  await salon.addService("Colour");
  await salon.saveClass();
  const reply = async (words: string) => (await (await talkTo(salon)).ask(words)).content;

  expect(await reply("can I book a cut in april")).toMatch(/^For Cut on Thursday, April 1/);
  expect(await reply("cut next month please")).toMatch(/^For Cut on Thursday, April 1/);
  expect(await reply("classes next month")).toMatch(/April 2\b/);
  expect(await reply("are you open in august?")).toMatch(/^I don't know/);
  expect(await reply("I need a haircut before my wedding")).toMatch(/^For Cut on/);
});

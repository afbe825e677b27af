import { expect, test } from "vitest";
import { sendMessageContract } from "@/shared/contracts/conversations/conversations";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { updateQualificationContract } from "@/shared/contracts/leads/qualification";
import {
  bookContract,
  bookingDetailsContract,
  bookingsAheadContract,
  cancelBookingContract,
  rescheduleContract,
} from "@/shared/contracts/scheduling/bookings";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { QUALIFICATION } from "@/tests/fixtures/qualification";
import { openChat } from "@/tests/support/chat";
import { newEmail, until, useTestServer } from "@/tests/support/test-server";

const server = useTestServer();

/** Open from 9 to 5 on weekdays, with a slot each hour. It is Tuesday 2 March, early. */
async function salon(terms = {}) {
  server.nowIs("2027-03-02T07:00:00Z");
  const { owner, agentId } = await server.business({
    knows: "There is free parking behind the salon.",
  });
  const add = (title: string, more = {}) =>
    owner.call(createEventTypeContract, {
      agentId,
      title,
      meetingDuration: 60,
      bufferTime: 0,
      ...more,
    });
  const { eventTypeId } = await add("Cut & finish", terms);
  const { eventTypeId: patchTestId } = await add("Patch test");
  const chat = await openChat(server, agentId);
  const book = (
    date: string,
    startTime: string,
    by = chat,
    conversationId: string | undefined = chat.conversationId,
  ) =>
    by.visitor.call(bookContract, {
      agentId,
      eventTypeId,
      date,
      startTime,
      userTimezone: "UTC",
      name: "Sam",
      userId: newEmail(),
      conversationId: by === chat ? conversationId : undefined,
    });
  async function ask(words: string) {
    const { content, cards } = await chat.ask(words);
    return { content: content.replace(/[^\S\n]/g, " "), card: cards[0], cards };
  }
  return { owner, agentId, eventTypeId, patchTestId, chat, ask, book };
}

test("a booking takes several turns, and a question between them loses nothing", async () => {
  const { ask, eventTypeId } = await salon();
  expect(await ask("anything friday after 2?")).toMatchObject({
    content: "What would you like to book on Friday, March 5?",
    card: { kind: "times", date: "2027-03-05", time: "14:00" },
  });
  expect(await ask("a cut please")).toMatchObject({
    content: expect.stringContaining("Friday, March 5, I can offer 2:00 PM, 3:00 PM, or 4:00 PM"),
    card: { eventTypeId },
  });
  expect(await ask("is there parking?")).toMatchObject({
    content: expect.stringContaining("free parking"),
    cards: [],
  });
  expect((await ask("what about thursday")).card).toMatchObject({
    eventTypeId,
    offered: { date: "2027-03-04", times: ["14:00", "15:00", "16:00"] },
  });
  expect((await ask("the later one")).card).toMatchObject({ date: "2027-03-04", time: "16:00" });
  expect((await ask("hmm anything earlier?")).card).toMatchObject({
    offered: { times: ["13:00", "14:00", "15:00"] },
  });
  await ask("next week instead");
  expect((await ask("wednesday morning")).card).toMatchObject({ date: "2027-03-10" });
});

test("agreeing to a time is not taken for having booked it", async () => {
  const { ask } = await salon();
  await ask("can I book a cut on friday at 10");
  for (const words of ["yes", "perfect, thanks!"])
    expect(await ask(words)).toMatchObject({
      content: expect.stringMatching(/Nothing is booked yet\. Friday, March 5 at 10:00 AM is free/),
      card: { kind: "times", date: "2027-03-05", time: "10:00" },
    });
  await ask("is there parking?");
  expect((await ask("thanks")).cards).toEqual([]);
});

test("thanks after booking on the page is only thanks", async () => {
  const { ask, book, chat } = await salon();
  await ask("can I book a cut on friday at 10");
  await book("05-MAR-2027", "10:00", { ...chat });
  expect((await ask("thanks")).content).toMatch(/^You're welcome/);
});

test("a time that is taken is said to be, with the nearest that are not", async () => {
  const { ask, book, agentId } = await salon();
  await book("05-MAR-2027", "11:00", await openChat(server, agentId));
  expect(await ask("can I book a cut on friday at 11")).toMatchObject({
    content: expect.stringMatching(/^That isn't free.* 9:00 AM, 10:00 AM, or 12:00 PM/),
    card: { date: "2027-03-05", time: "11:00" },
  });
  expect(await ask("saturday then")).toMatchObject({
    content: expect.stringMatching(/^That isn't free.*Friday, March 5/),
    card: { date: "2027-03-06" },
  });
});

test("days and times are the visitor's own", async () => {
  const { chat, agentId } = await salon();
  // Still Monday evening there.
  const message = {
    ...chat.key,
    agentId,
    messageId: crypto.randomUUID(),
    userTimezone: "America/Los_Angeles",
  };
  await chat.visitor.call(sendMessageContract, {
    ...message,
    content: "book a cut tomorrow at 8am",
  });
  expect(await until(async () => (await chat.messages())[1])).toMatchObject({
    content: expect.stringMatching(/Tuesday, March 2 at 8:00.AM is free.*Los Angeles/),
    cards: [{ date: "2027-03-02", time: "08:00" }],
  });
});

test("a free booking is confirmed in the thread, and only its own browser can see or move it", async () => {
  const { ask, book, chat, owner, agentId } = await salon();
  await ask("I'd like to book a cut on friday");
  const { bookingId } = await book("05-MAR-2027", "10:00");
  expect((await chat.messages()).at(-1)).toMatchObject({
    sender: "agent",
    cards: [{ kind: "bookings", bookingId }],
  });

  expect((await ask("when is my appointment?")).content).toBe(
    "Your next booking is Cut & finish, on Friday, March 5 at 10:00 AM.",
  );
  expect((await ask("can I move it to thursday at 3?")).card).toEqual({
    kind: "bookings",
    wants: "move",
    date: "2027-03-04",
    time: "15:00",
  });
  await chat.visitor.call(rescheduleContract, {
    bookingId,
    date: "04-MAR-2027",
    startTime: "15:00",
    userTimezone: "UTC",
  });
  expect((await chat.visitor.call(bookingsAheadContract, {})).bookings).toMatchObject([
    { start: "2027-03-04T15:00:00.000Z" },
  ]);
  expect(await owner.all(listLeadsContract, { agentId })).toHaveLength(1);

  const stranger = await openChat(server, agentId);
  expect((await stranger.ask("when is my appointment?")).content).not.toContain("March");
  expect(await stranger.visitor.call(bookingsAheadContract, {})).toEqual({
    bookings: [],
    isProved: false,
  });
  await expect(stranger.visitor.call(bookingDetailsContract, { bookingId })).rejects.toMatchObject({
    status: 404,
  });
});

test("an event type can require qualification, which swallows no question", async () => {
  const { ask, book, owner, agentId, eventTypeId } = await salon({ requiresQualification: true });
  await owner.call(updateQualificationContract, { agentId, qualification: QUALIFICATION });
  const [first, second] = QUALIFICATION.questions;
  expect((await ask("book a patch test")).card).toMatchObject({ kind: "times" });

  expect((await ask("actually can I book a cut on friday")).content).toContain(first.question);
  await expect(book("05-MAR-2027", "10:00")).rejects.toMatchObject({ code: "questions_first" });
  const both = await ask(`${first.choices[0].label}. Is there parking?`);
  expect(both.content).toMatch(/free parking/);
  expect(both.content).toContain(second.question);
  expect((await ask(second.choices[0].label)).cards).toContainEqual(
    expect.objectContaining({ kind: "times", eventTypeId, date: "2027-03-05" }),
  );

  await book("05-MAR-2027", "10:00");
  expect(await owner.all(listLeadsContract, { agentId })).toMatchObject([{ grade: "hot" }]);
});

test("messages sent in quick succession are answered in order, each knowing the last", async () => {
  const { chat } = await salon();
  for (const words of ["I want to book a cut", "thursday", "at 3", "thanks"]) await chat.say(words);
  const replies = await until(async () => {
    const stored = (await chat.messages()).filter(({ sender }) => sender === "agent");
    return stored.length === 4 && stored;
  });
  const answered = replies.map(({ answersSeq }) => answersSeq ?? 0);
  expect(answered).toEqual(answered.toSorted((a, b) => a - b));
  expect(replies[2].content).toMatch(/Thursday, March 4 at 3:00.PM is free for Cut & finish/);
});

test.each(["make it 3", "actually 3", "3 instead", "can you do 3?", "is 3 free?", "3 works", "3"])(
  "while a time is being chosen, %j is an hour of that day",
  async (words) => {
    const { ask } = await salon();
    await ask("can I book a cut on friday at 10");
    expect((await ask(words)).card).toMatchObject({ date: "2027-03-05", time: "15:00" });
  },
);

test("a number is no hour with no booking under way, or where it counts something", async () => {
  const { ask } = await salon();
  expect((await ask("make it 3")).card?.time).toBeUndefined();
  await ask("can I book a cut on friday");
  for (const words of ["can you do it for 2?", "I'll take 2"])
    expect((await ask(words)).card?.time).toBeUndefined();
});

test("a correction straight after booking moves it, and a new hour keeps the new day", async () => {
  const { ask, book } = await salon();
  await ask("I'd like to book a cut on friday");
  await book("05-MAR-2027", "10:00");
  const move = { kind: "bookings", wants: "move" };
  expect((await ask("make it 11")).card).toEqual({ ...move, date: "2027-03-05", time: "11:00" });
  expect((await ask("actually thursday")).card).toEqual({ ...move, date: "2027-03-04" });
  expect((await ask("how about 2")).card).toEqual({ ...move, date: "2027-03-04", time: "14:00" });
});

/** A cut on Wednesday at 10, and a patch test on Friday at 9 that has just been spoken of. */
async function withTwoBookings() {
  const scene = await salon();
  const { ask, book, chat, agentId, patchTestId } = scene;
  await ask("I'd like to book a cut");
  const { bookingId: cut } = await book("03-MAR-2027", "10:00");
  const { bookingId: patchTest } = await chat.visitor.call(bookContract, {
    agentId,
    eventTypeId: patchTestId,
    date: "05-MAR-2027",
    startTime: "09:00",
    userTimezone: "UTC",
    name: "Sam",
    userId: newEmail(),
  });
  const speakOfPatchTest = () => ask("when is my patch test?");
  await speakOfPatchTest();
  return { ...scene, cut, patchTest, speakOfPatchTest };
}

test("of several bookings, the one that is named by its service or its day is meant", async () => {
  const { ask, cut, patchTest } = await withTwoBookings();
  expect((await ask("when is my patch test?")).content).toBe(
    "Patch test: Friday, March 5 at 9:00 AM.",
  );
  for (const [words, card] of [
    ["cancel it", { bookingId: patchTest, wants: "cancel" }],
    ["move my cut to friday", { bookingId: cut, wants: "move", date: "2027-03-05" }],
    ["cancel the friday one", { bookingId: patchTest, wants: "cancel" }],
    ["move my wednesday appointment to 3", { bookingId: cut, date: "2027-03-03", time: "15:00" }],
    ["I can't do friday, how about thursday", { bookingId: patchTest, date: "2027-03-04" }],
  ] as const)
    expect({ words, ...(await ask(words)) }).toMatchObject({ words, cards: [card] });

  await ask("is there parking?");
  // Friday is where it is to go, and says nothing of which.
  expect((await ask("move my appointment to friday")).card).toEqual({
    kind: "bookings",
    wants: "move",
    date: "2027-03-05",
  });
});

test("words that fit no booking, or spare one, get a question and never a guess", async () => {
  const { ask, speakOfPatchTest } = await withTwoBookings();
  for (const words of [
    "cancel thursday",
    "cancel my patch test on wednesday",
    "please cancel the massage, I no longer need it",
    "I want to keep my friday one and cancel the other",
  ]) {
    await speakOfPatchTest();
    const { content, card } = await ask(words);
    expect({ words, content, card }).toEqual({
      words,
      content: "You can cancel your booking below. Which do you mean?",
      card: { kind: "bookings", wants: "cancel" },
    });
  }
});

test("a booking that is named outranks the one that was spoken of", async () => {
  const { ask, cut, speakOfPatchTest } = await withTwoBookings();
  for (const [words, card] of [
    ["move wednesday to thursday", { wants: "move", date: "2027-03-04" }],
    ["move my cut to 11", { wants: "move", date: "2027-03-03", time: "11:00" }],
    ["cancel the 10am", { wants: "cancel" }],
    ["quiero cancelar mi cita del miércoles", { wants: "cancel" }],
    ["quiero cambiar mi cita del miércoles al viernes", { wants: "move", date: "2027-03-05" }],
  ] as const) {
    await speakOfPatchTest();
    expect([words, (await ask(words)).card]).toEqual([
      words,
      { kind: "bookings", bookingId: cut, ...card },
    ]);
  }
});

test("saying which booking keeps what was to be done with it", async () => {
  const { ask, cut, patchTest } = await withTwoBookings();
  const thursday = { wants: "move", date: "2027-03-04" };
  for (const [words, card] of [
    ["cancel my appointment", { wants: "cancel" }],
    ["friday", { wants: "cancel", bookingId: patchTest }],
    ["no, the cut", { wants: "cancel", bookingId: cut }],
    ["sorry I meant the friday one", { wants: "cancel", bookingId: patchTest }],
    ["no, wednesday", { wants: "cancel", bookingId: cut }],
    ["move my appointment to thursday", thursday],
    ["the friday one", { ...thursday, bookingId: patchTest }],
    ["sorry, wednesday is better", { wants: "move", date: "2027-03-03", bookingId: patchTest }],
    ["quiero cancelar mi cita del viernes", { wants: "cancel", bookingId: patchTest }],
    ["no, el miércoles", { wants: "cancel", bookingId: cut }],
  ] as const)
    expect([words, (await ask(words)).card]).toEqual([words, { kind: "bookings", ...card }]);
});

test("another day, after cancelling one booking, does not move the other", async () => {
  const { ask, chat, patchTest } = await withTwoBookings();
  await ask("cancel it");
  await chat.visitor.call(cancelBookingContract, { bookingId: patchTest });
  expect((await ask("thursday?")).card).toMatchObject({ kind: "times", date: "2027-03-04" });
});

test("a yes that comes after another question brings back the time on offer", async () => {
  const { ask } = await salon();
  await ask("can I book a cut on friday at 10");
  await ask("is there parking?");
  expect((await ask("yes")).card).toMatchObject({ date: "2027-03-05", time: "10:00" });
});

test("a booking that is weeks away moves to the weekday beside it", async () => {
  const { ask, book } = await salon();
  await ask("I'd like to book a cut");
  await book("19-MAR-2027", "10:00");
  expect((await ask("can I move it to thursday")).card?.date).toBe("2027-03-18");
  expect((await ask("can I move it to this thursday")).card?.date).toBe("2027-03-04");
});

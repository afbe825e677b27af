import { afterAll, expect, test } from "vitest";
import {
  askForTextContract,
  checkChannelContract,
  connectChannelContract,
  textReminderContract,
} from "@/shared/contracts/channels";
import { exportPersonContract } from "@/shared/contracts/privacy";
import { listBookingsContract } from "@/shared/contracts/scheduling/bookings";
import { startTwilio } from "@/tests/stand-ins/twilio";
import { inboxOf, replyTo } from "@/tests/support/channel";
import { openDiary } from "@/tests/support/diary";
import { at } from "@/tests/support/salon";
import { useTestServer } from "@/tests/support/test-server";
import { remindJob } from "../reminders";

const twilio = await startTwilio();
afterAll(twilio.close);
const server = useTestServer(twilio.env);

async function connected() {
  const diary = await openDiary(server);
  const account = twilio.newAccount();
  const connect = (changes = {}) =>
    diary.owner.call(connectChannelContract, {
      agentId: diary.agentId,
      kind: "sms",
      settings: { ...account.settings(), ...changes },
    });
  const { channelId, webhook } = await connect();
  account.pointAt(webhook?.url ?? "");
  return { ...diary, diary, account, connect, channelId, sam: account.newUser() };
}

test("wrong details are named, and only what Twilio signed is read", async () => {
  const { owner, account, connect, channelId, sam } = await connected();
  await expect(connect({ authToken: "wrong" })).rejects.toMatchObject({ field: "authToken" });
  await expect(connect({ number: "+44 7400 999999" })).rejects.toMatchObject({ field: "number" });
  expect(await owner.call(checkChannelContract, { channelId })).toContainEqual({
    title: "Twilio passes its messages to this server",
  });
  expect(await sam.write("Hello")).toBe(200);
  await server.settled();
  account.authToken = "a-forger's";
  expect(await sam.write("Hello")).toBe(403);
});

test("times are numbered in plain characters, and a text that was not delivered says why", async () => {
  const { account, diary, sam } = await connected();
  const { sid, text } = await replyTo(sam, () => sam.write("can I book a lesson on friday"));
  expect(text).toContain("Reply with a number:\n1. Fri 5, 9:00 AM\n2. Fri 5, 10:00 AM");
  expect(text).toMatch(/^[ -~\n]+$/);
  await server.settled();
  await account.report(sid, "undelivered", "30006");
  expect(await (await inboxOf(diary)).delivery(2)).toMatchObject({
    state: "failed",
    cause: "Their number is a landline.",
  });
});

test("after STOP nothing is sent until START, and CANCEL also calls the team", async () => {
  const { diary, sam } = await connected();
  await replyTo(sam, () => sam.write("Hello"));
  const inbox = await inboxOf(diary);
  await sam.write("Cancel");
  await expect.poll(inbox.conversation).toMatchObject({ needsPerson: true });
  const { seq } = await inbox.reply("Did you mean your lesson?");
  await expect
    .poll(() => inbox.delivery(seq))
    .toMatchObject({ state: "failed", cause: expect.stringContaining("no more messages") });

  await sam.write("START");
  await expect.poll(async () => (await inbox.thread())?.obstacle).toBeNull();
  expect((await replyTo(sam, () => inbox.reply("Welcome back"))).text).toBe("Welcome back");
  expect(sam.inbox()).toHaveLength(2);
});

test("a guest who booked on the page is texted only if they ask, and can cancel in their reply", async () => {
  const { owner, agentId, book, account, diary, sam } = await connected();
  const visitor = await server.visitor(agentId);
  await book("10:00", { userId: "quiet@example.com", phone: "+44 7400 222222" }, visitor);
  const { bookingId, leadId } = await book("09:00", {}, visitor);
  expect(await visitor.call(textReminderContract, { bookingId })).toEqual({ state: "offered" });
  await expect(
    visitor.call(askForTextContract, { bookingId, phone: "+1 876 555 0123" }),
  ).rejects.toThrow("our own country");
  await visitor.call(askForTextContract, { bookingId, phone: sam.phone.replace("+44", "0") });
  expect(await owner.call(exportPersonContract, { leadId: String(leadId) })).toMatchObject({
    data: { channels: [{ address: sam.phone }] },
  });

  server.nowIs(at("12:00", 4));
  const { text } = await replyTo(sam, () => remindJob.run(server.platform(), {}));
  expect(text).toMatch(
    /^A reminder from Harbour Pottery: Lesson, on Friday, March 5 at 9:00 AM\.[^]+Reply STOP/,
  );
  expect(account.sent).toHaveLength(1);
  expect(await (await inboxOf(diary)).conversation()).toMatchObject({ leadId });

  expect((await replyTo(sam, () => sam.write("sorry, I need to cancel my lesson"))).text).toContain(
    "1. Yes, cancel it",
  );
  await replyTo(sam, () => sam.write("1"));
  expect(await owner.all(listBookingsContract, { agentId })).toMatchObject([
    { status: "confirmed" },
    { status: "cancelled" },
  ]);
});

import { randomUUID } from "node:crypto";
import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { checkChannelContract, connectChannelContract } from "@/shared/contracts/channels";
import { replyWithFileContract } from "@/shared/contracts/conversations/attachments";
import { listConversationsContract } from "@/shared/contracts/conversations/conversations";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { listBookingsContract } from "@/shared/contracts/scheduling/bookings";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { DAY_MS } from "@/shared/time/time";
import { startMeta } from "@/tests/stand-ins/meta";
import { inboxOf, replyTo } from "@/tests/support/channel";
import { openDiary } from "@/tests/support/diary";
import { at } from "@/tests/support/salon";
import { useTestServer } from "@/tests/support/test-server";
import { remindJob } from "../reminders";
import { upkeepJob } from "../upkeep";

const meta = await startMeta(() => server.platform().now().getTime());
afterAll(meta.close);
const server = useTestServer(meta.env);

const photo = new File(
  [
    await sharp({ create: { width: 8, height: 8, channels: 3, background: "teal" } })
      .png()
      .toBuffer(),
  ],
  "vase.png",
);

async function connected<
  Account extends Pick<ReturnType<typeof meta.newInstagram>, "settings" | "verify">,
>(kind: string, account: Account, more = {}) {
  const diary = await openDiary(server);
  const connect = (changes = {}) =>
    diary.owner.call(connectChannelContract, {
      agentId: diary.agentId,
      kind,
      settings: { ...account.settings(), ...more, ...changes },
    });
  const { channelId, webhook } = await connect();
  const hook = { url: "", verifyToken: "", ...webhook };
  await account.verify(hook);
  const problems = async () =>
    (await diary.owner.call(checkChannelContract, { channelId })).flatMap(({ title, problem }) =>
      problem ? title : [],
    );
  return { ...diary, diary, account, connect, hook, problems };
}

describe("WhatsApp", () => {
  test("each step of the set-up is tried, and a wrong detail is named", async () => {
    const { account, connect, hook, problems } = await connected("whatsapp", meta.newWhatsApp(), {
      template: "reminder",
    });
    expect(account.isSubscribed).toBe(true);
    for (const field of ["token", "appSecret", "phoneNumberId", "businessAccountId"])
      await expect(connect({ [field]: "1" })).rejects.toMatchObject({ field });
    expect(await account.verify({ ...hook, verifyToken: "wrong" })).toBe(false);
    const unmet = "This server has a public address";
    expect(await problems()).toEqual([
      "Reminders have an approved template",
      unmet,
      "A message has arrived",
    ]);
    account.templates.push({ name: "reminder", language: "en", status: "APPROVED" });
    await account.newUser().write("Hello");
    expect(await problems()).toEqual([unmet]);
  });

  test("a whole batch is read, past what we don't know, and only if it is signed", async () => {
    const { account, owner, agentId } = await connected("whatsapp", meta.newWhatsApp());
    const [ana, ben] = [account.newUser("Ana"), account.newUser("Ben", null)];
    const batch = [
      ana.entry("text", { body: "Hello" }),
      { changes: [{ field: "something_new", value: { padding: "x".repeat(2 ** 21) } }] },
      ben.entry("text", { body: "Hi" }),
    ];
    const { appSecret } = account;
    account.appSecret = "a-forger's";
    expect(await account.hook.post(batch)).toBe(403);
    account.appSecret = appSecret;
    expect(await account.hook.post(batch)).toBe(200);
    await expect.poll(() => [ana.inbox().length, ben.inbox().length]).toEqual([1, 1]);
    expect(await owner.all(listLeadsContract, { agentId })).toMatchObject([
      { name: "Ana", phone: `+${ana.phone}` },
    ]);
  });

  test("one team's app cannot speak for another's number", async () => {
    const [ours, theirs] = [
      await connected("whatsapp", meta.newWhatsApp()),
      await connected("whatsapp", meta.newWhatsApp()),
    ];
    expect(
      await theirs.account.hook.post([ours.account.newUser().entry("text", { body: "Hello" })]),
    ).toBe(200);
    await server.settled();
    for (const { owner, agentId } of [ours, theirs])
      expect(await owner.all(listConversationsContract, { agentId })).toEqual([]);
  });

  test("receipts count in any order, and a failure after the send's 200 is a failure", async () => {
    const { account, diary } = await connected("whatsapp", meta.newWhatsApp());
    const sam = account.newUser();
    const { id } = await replyTo(sam, () => sam.write("Hello"));
    await server.settled();
    const inbox = await inboxOf(diary);
    for (const status of ["read", "delivered", "sent"]) await account.report(id, status);
    expect(await inbox.delivery(2)).toMatchObject({ state: "read" });

    const second = await replyTo(sam, () => inbox.reply("Any questions?"));
    await server.settled();
    await account.report(second.id, "failed", 131042);
    expect(await inbox.delivery(4)).toMatchObject({
      state: "failed",
      cause: expect.stringContaining("way to pay"),
    });
  });

  test("batches of receipts that arrive together are all taken, whatever their order", async () => {
    const { account, diary } = await connected("whatsapp", meta.newWhatsApp());
    const sam = account.newUser();
    const ids = [];
    for (const text of ["Hello", "Thanks", "Hi", "Bye"])
      ids.push((await replyTo(sam, () => sam.write(text))).id);
    await server.settled();
    const batches = [ids, ids.toReversed(), ids, ids.toReversed()].map((each) =>
      account.hook.post(each.map((id) => account.receipt(id, "read"))),
    );
    expect(await Promise.all(batches)).toEqual([200, 200, 200, 200]);
    expect(await (await inboxOf(diary)).delivery(2)).toMatchObject({ state: "read" });
  });

  test("many services open as a list, and photos go both ways", async () => {
    const { account, diary, owner, agentId } = await connected("whatsapp", meta.newWhatsApp());
    for (const title of ["Glazing", "Wheel", "Raku"])
      await owner.call(createEventTypeContract, { agentId, title });
    const sam = account.newUser();
    const list = await replyTo(sam, () => sam.write("I'd like to book an appointment"));
    expect(list.body).toMatchObject({ interactive: { type: "list" } });
    expect((await replyTo(sam, () => sam.tap("Raku"))).text).toMatch(/^For Raku on/);

    await replyTo(sam, () => sam.sendPhoto(photo));
    const inbox = await inboxOf(diary);
    expect((await inbox.messages()).flatMap(({ attachments }) => attachments)).toMatchObject([
      { name: "Photo.png" },
    ]);
    const sent = await replyTo(sam, () =>
      owner.call(replyWithFileContract, { ...inbox.key, messageId: randomUUID(), file: photo }),
    );
    expect(sent.body).toMatchObject({ type: "image" });
  });

  test("after 24 hours a reply fails with its cause, and a reminder goes as the template", async () => {
    const { account, diary } = await connected("whatsapp", meta.newWhatsApp(), {
      template: "reminder",
    });
    account.templates.push({ name: "reminder", language: "en", status: "APPROVED" });
    const sam = account.newUser();
    for (const words of ["book a lesson on friday at 9am", "yes", "sam@example.com"])
      await replyTo(sam, () => sam.write(words));
    await replyTo(sam, () => sam.tap("Remind me here"));
    const inbox = await inboxOf(diary);
    expect((await inbox.thread())?.replyByDate).toMatch(/^2027-03-02T00:0/);

    server.nowIs(at("12:00", 4));
    const { seq } = await inbox.reply("See you tomorrow");
    await expect
      .poll(() => inbox.delivery(seq))
      .toMatchObject({ state: "failed", cause: expect.stringContaining("24 hours") });
    const { body } = await replyTo(sam, () => remindJob.run(server.platform(), {}));
    const parameters = ["Sam", "Lesson", "Friday, March 5, 9:00 AM"].map((text) => ({ text }));
    expect(body).toMatchObject({ template: { name: "reminder", components: [{ parameters }] } });
  });
});

describe("Instagram", () => {
  test("a yes to the owner's own question does not answer the agent's earlier one", async () => {
    const { account, diary, owner, agentId } = await connected("instagram", meta.newInstagram());
    const sam = account.newUser("Sam Reed");
    for (const words of [
      "book a lesson on friday at 9am",
      "yes",
      "sam@example.com",
      "cancel my lesson",
    ])
      await replyTo(sam, () => sam.write(words));
    await sam.hearFromOwner("Would you rather keep it, and come a little late?");
    const inbox = await inboxOf(diary, "Sam Reed");
    await expect.poll(inbox.conversation).toMatchObject({ heldBy: "person" });
    await sam.write("yes");
    await expect.poll(inbox.conversation).toMatchObject({ preview: "yes" });
    expect(await owner.all(listBookingsContract, { agentId })).toMatchObject([
      { status: "confirmed" },
    ]);
  });

  test("the agent steps back for the owner's own reply, and not for the echo of its own", async () => {
    const { account, diary } = await connected("instagram", meta.newInstagram());
    const sam = account.newUser("Sam Reed");
    await replyTo(sam, () => sam.write("Hello"));
    await sam.hearFromOwner("Hi Sam, it's Ana");
    const inbox = await inboxOf(diary, "Sam Reed");
    await expect.poll(inbox.conversation).toMatchObject({ heldBy: "person" });
    await sam.sendPhoto(photo);
    await expect
      .poll(async () => (await inbox.messages()).map(({ sender }) => sender))
      .toEqual(["visitor", "agent", "system", "member", "visitor"]);
    await server.settled();
    expect(sam.inbox()).toHaveLength(1);
  });

  test("a long reply is split by bytes, and the token is renewed before it lapses", async () => {
    const { account, diary } = await connected("instagram", meta.newInstagram());
    const { token } = account;
    server.nowIs(new Date(server.platform().now().getTime() + 8 * DAY_MS));
    await upkeepJob.run(server.platform(), {});
    expect(account.token).not.toBe(token);

    const sam = account.newUser();
    await replyTo(sam, () => sam.write("Hello"));
    const long = "नमस्ते दुनिया ".repeat(60).trim();
    await (await inboxOf(diary)).reply(long);
    await expect
      .poll(() =>
        sam
          .inbox()
          .slice(1)
          .map(({ text }) => text)
          .join(" "),
      )
      .toBe(long);
  });
});

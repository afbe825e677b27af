import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import sharp from "sharp";
import { expect, onTestFinished, test, vi } from "vitest";
import { fileStore } from "@/server/platform/files/file-store";
import {
  checkChannelContract,
  connectChannelContract,
  disconnectChannelContract,
  joinLeadContract,
  listChannelsContract,
  resendContract,
  sendDraftContract,
  updateChannelContract,
} from "@/shared/contracts/channels";
import { replyWithFileContract } from "@/shared/contracts/conversations/attachments";
import { listConversationsContract } from "@/shared/contracts/conversations/conversations";
import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import { erasePersonContract, exportPersonContract } from "@/shared/contracts/privacy";
import { POTTERY_TEXT } from "@/tests/fixtures/pottery";
import { inboxOf, withTelegram } from "@/tests/support/channel";
import { until, useTestServer } from "@/tests/support/test-server";
import { takeArrivalsJob } from "./inbound/take-arrivals";
import { arrivals, identities } from "./tables";

const { settings, connectBot } = withTelegram(() => server.platform().now());
const server = useTestServer(settings);

const PARKING = "Where can I park my car?";
const photo = async () =>
  new File(
    [
      await sharp({ create: { width: 8, height: 8, channels: 3, background: "teal" } })
        .png()
        .toBuffer(),
    ],
    "vase.png",
  );

async function samHasWritten() {
  const business = await server.business({ knows: POTTERY_TEXT });
  const connected = await connectBot(business);
  const sam = connected.customer();
  await sam.say(PARKING);
  const inbox = await inboxOf(business);
  const titles = async () => {
    await server.settled();
    return (await business.owner.all(listNotificationsContract, {})).map(({ title }) => title);
  };
  return { ...business, ...connected, business, sam, inbox, titles };
}

test("wrong details are refused by field, a secret is never shown, and an account has one agent", async () => {
  const { owner, agentId, bot, channelId } = await samHasWritten();
  const connect = (token: string, to = { owner, agentId }) =>
    to.owner.call(connectChannelContract, {
      agentId: to.agentId,
      kind: "telegram",
      settings: { token },
    });
  await expect(connect("")).rejects.toMatchObject({
    field: "token",
    message: "Bot token is required.",
  });
  await expect(connect("1:wrong")).rejects.toMatchObject({
    field: "token",
    message: expect.stringContaining("@BotFather"),
  });
  await expect(connect(bot.token, await server.business())).rejects.toMatchObject({
    code: "account_taken",
  });
  expect(JSON.stringify(await owner.call(listChannelsContract, { agentId }))).not.toContain(
    bot.token,
  );
  expect(await owner.call(checkChannelContract, { channelId })).toEqual([
    { title: "The details are accepted" },
    { title: "A message has arrived" },
  ]);
});

test("a revoked token tells the team once, and what waited goes out in order when it is mended", async () => {
  const { owner, agentId, bot, sam, inbox, connect, titles } = await samHasWritten();
  bot.token = `${bot.id}:another-fake-token`;
  const { seq } = await inbox.reply("First");
  await inbox.reply("Second");
  await until(
    async () => (await owner.call(listChannelsContract, { agentId })).connections[0].fault,
  );
  expect((await titles()).filter((title) => title.includes("stopped working"))).toHaveLength(1);
  expect(await inbox.delivery(seq)).toMatchObject({ state: "waiting" });
  expect((await inbox.thread())?.obstacle).toContain("@BotFather");

  await connect();
  await expect
    .poll(() =>
      sam
        .inbox()
        .slice(1)
        .map(({ text }) => text),
    )
    .toEqual(["First", "Second"]);
});

test("a flood is waited out, and a block is shown as a failure with its cause", async () => {
  const { owner, bot, sam, inbox, titles } = await samHasWritten();
  bot.refusesWith = 429;
  const waited = await inbox.reply("Soon");
  await expect
    .poll(() => inbox.delivery(waited.seq))
    .toMatchObject({ state: "waiting", cause: "Telegram is busy." });
  bot.refusesWith = 0;
  await expect.poll(() => inbox.delivery(waited.seq)).toMatchObject({ state: "sent", cause: null });

  bot.blockedBy.add(sam.id);
  const { seq } = await inbox.reply("Hello?");
  await expect
    .poll(() => inbox.delivery(seq))
    .toMatchObject({ state: "failed", cause: "They have blocked the bot." });
  expect(await titles()).toContain("A reply on Telegram was not delivered");
  bot.blockedBy.clear();
  expect(
    (await sam.awaitReply(() => void owner.call(resendContract, { ...inbox.key, seq }))).text,
  ).toBe("Hello?");
});

test("a send whose answer is lost is not repeated, and is not shown as sent", async () => {
  const { bot, sam, inbox } = await samHasWritten();
  bot.dropsAnswers = true;
  const { seq } = await inbox.reply("Once");
  await expect
    .poll(() => inbox.delivery(seq))
    .toMatchObject({ state: "failed", cause: expect.stringContaining("may or may not") });
  expect(sam.inbox().filter(({ text }) => text === "Once")).toHaveLength(1);
});

test("a disconnected account sends nothing, and connecting it again continues its chats", async () => {
  const { owner, agentId, channelId, connect, sam, inbox } = await samHasWritten();
  await owner.call(disconnectChannelContract, { channelId });
  const { seq } = await inbox.reply("Anyone?");
  await expect
    .poll(() => inbox.delivery(seq))
    .toMatchObject({ state: "failed", cause: expect.stringContaining("no longer connected") });
  await connect();
  sam.write("Back again");
  await expect.poll(async () => (await inbox.conversation()).preview).toBe("Back again");
  expect(await owner.all(listConversationsContract, { agentId })).toHaveLength(1);
});

test("an agent that only drafts sends nothing until a teammate does", async () => {
  const { owner, channelId, sam, inbox } = await samHasWritten();
  await owner.call(updateChannelContract, { channelId, isDrafted: true });
  sam.write("Is there parking?");
  const { content } = await until(async () => (await inbox.thread())?.draft);
  expect(content).toMatch(/park/i);
  await server.settled();
  expect(sam.inbox()).toHaveLength(1);
  expect(await inbox.conversation()).toMatchObject({ needsPerson: true });

  const send = () =>
    owner.call(sendDraftContract, {
      ...inbox.key,
      messageId: randomUUID(),
      content: `Hi! ${content}`,
    });
  await send();
  await expect.poll(() => sam.inbox().at(-1)?.text).toBe(`Hi! ${content}`);
  await expect(send()).rejects.toMatchObject({ code: "draft_gone" });
});

test("files go both ways, and one that cannot be kept is named", async () => {
  const { owner, sam, inbox } = await samHasWritten();
  const vase = await photo();
  expect((await sam.awaitReply(() => sam.sendFile(vase))).text).toContain(
    "passed yours to the team",
  );
  sam.sendFile(new File(["<script>alert(1)</script>"], "vase.jpg"));
  await expect
    .poll(async () =>
      (await inbox.messages()).filter(({ sender }) => sender === "visitor").slice(1),
    )
    .toMatchObject([
      { attachments: [{ name: "vase.png", type: "image/png" }] },
      {
        attachments: [],
        via: {
          leftOut: ["vase.jpg was not kept. Only a photo, a PDF or a voice note can be sent."],
        },
      },
    ]);

  await owner.call(replyWithFileContract, {
    ...inbox.key,
    messageId: randomUUID(),
    content: "Like this?",
    file: vase,
  });
  await expect
    .poll(() =>
      sam
        .inbox()
        .slice(2)
        .map(({ text, file }) => [text, file?.size]),
    )
    .toEqual([
      ["Like this?", undefined],
      ["", vase.size],
    ]);
});

test("a message that cannot be taken in holds up no other, and reaches the team in the end", async () => {
  const { sam, inbox } = await samHasWritten();
  const platform = server.platform();
  const put = vi
    .spyOn(platform.service(fileStore), "put")
    .mockRejectedValue(new Error("Disk full"));
  onTestFinished(() => put.mockRestore());
  sam.sendFile(await photo(), "Can you glaze this?");
  expect((await sam.say("Is there parking?")).text).toMatch(/park/i);

  await until(async () => {
    const [left] = await platform.db.update(arrivals).set({ dueAt: platform.now() }).returning();
    if (left) await takeArrivalsJob.run(platform, { identityId: left.identityId });
    return !left;
  });
  expect((await inbox.messages()).at(-1)).toMatchObject({
    content: "Can you glaze this?",
    via: { leftOut: ["vase.png was not kept. The server could not store it."] },
  });
  expect(await inbox.conversation()).toMatchObject({ needsPerson: true });
});

test("after STOP the agent answers nothing, a late START changes nothing, and /start undoes it", async () => {
  const { sam, inbox } = await samHasWritten();
  const { length } = await inbox.messages();
  sam.write("/stop");
  await until(async () => (await inbox.thread())?.obstacle);
  sam.post({ text: "START", date: Math.floor(+server.platform().now() / 1000) - 60 });
  sam.write(PARKING);
  await until(async () => (await inbox.conversation()).needsPerson);
  await server.settled();
  expect((await inbox.messages()).slice(length).map(({ content }) => content)).toEqual([
    "/stop",
    "START",
    PARKING,
  ]);
  sam.write("/start");
  expect((await sam.say(PARKING)).text).toMatch(/park/i);
});

test("a person on a channel is exported and erased, and a repeated delivery does not bring them back", async () => {
  const { owner, agentId, bot, sam, inbox, customer } = await samHasWritten();
  const vase = await photo();
  await sam.awaitReply(() => sam.sendFile(vase));
  const [{ attachmentId }] = (await inbox.messages()).flatMap(({ attachments }) => attachments);
  const key = await owner.call(joinLeadContract, inbox.key);
  expect(await owner.call(exportPersonContract, key)).toMatchObject({
    data: { channels: [{ channel: "Telegram", address: String(sam.id) }] },
  });

  await owner.call(erasePersonContract, key);
  bot.repeatAll();
  await customer("Later").say("Hello");
  await server.settled();
  const { db, service } = server.platform();
  expect(await owner.all(listConversationsContract, { agentId })).toMatchObject([
    { visitorName: "Later" },
  ]);
  expect(await db.$count(identities, eq(identities.address, String(sam.id)))).toBe(0);
  expect(await service(fileStore).get(`attachments/${attachmentId}`)).toBeUndefined();
});

import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { restoreBackup } from "@/server/features/operations/backup/restore-backup";
import { writeBackup } from "@/server/features/operations/backup/write-backup";
import {
  checkChannelContract,
  disconnectChannelContract,
  listChannelsContract,
} from "@/shared/contracts/channels";
import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import { inboxOf, withTelegram } from "@/tests/support/channel";
import { startTestServer, until, useTestServer } from "@/tests/support/test-server";

const { settings, connectBot } = withTelegram(() => server.platform().now());
const server = useTestServer(settings);

test("a restored backup reads and sends nothing until an admin tests it, and then only drafts", async () => {
  const business = await server.business();
  const { owner, agentId } = business;
  const { bot, channelId, customer } = await connectBot(business);
  const sam = customer();
  await sam.say("Hello");
  const inbox = await inboxOf(business);
  bot.refusesWith = 502;
  const { seq } = await inbox.reply("Waiting");
  await until(async () => (await inbox.delivery(seq))?.cause);
  const file = join(server.dataDir, "with-a-channel.tar.gz");
  const { takenAt } = await writeBackup(server.platform(), file);
  await owner.call(disconnectChannelContract, { channelId });
  await expect.poll(() => inbox.delivery(seq)).toMatchObject({ state: "failed" });
  bot.refusesWith = 0;

  const past = { startsAt: takenAt, restore: (config) => restoreBackup(config, file) };
  const restored = await startTestServer(await settings(), past);
  onTestFinished(restored.stop);
  const again = restored.client({ token: owner.token });
  const connection = async () =>
    (await again.call(listChannelsContract, { agentId })).connections[0];
  expect(await connection()).toMatchObject({
    fault: expect.stringContaining("restored"),
    isDrafted: true,
  });
  await expect
    .poll(async () =>
      (await again.all(listNotificationsContract, {})).map(({ message }) => message),
    )
    .toContainEqual(expect.stringContaining("restored"));

  await again.call(checkChannelContract, { channelId });
  await restored.settled();
  expect(await connection()).toMatchObject({ fault: null });
  expect(sam.inbox()).toHaveLength(1);
});

import { expect, onTestFinished, test } from "vitest";
import { POTTERY_TEXT } from "@/tests/fixtures/pottery";
import { withTelegram } from "@/tests/support/channel";
import { startTestServer } from "@/tests/support/test-server";
import { listeners } from "./listen";

const { settings, connectBot } = withTelegram(() => new Date());

test.runIf(process.env.TEST_DATABASE_URL)(
  "of two servers one polls, and the other takes over when it stops",
  async () => {
    const shared = { ...(await settings()), SECRET_KEY: "not-a-real-key-".repeat(4) };
    const staying = await startTestServer(shared);
    onTestFinished(staying.stop);
    const DATABASE_URL = String(staying.platform().config.DATABASE_URL);
    const leaving = await startTestServer({ ...shared, DATABASE_URL });
    const review = () => staying.platform().service(listeners).review();

    const { bot, customer } = await connectBot(await leaving.business({ knows: POTTERY_TEXT }));
    const sam = customer();
    await sam.say("Hello");
    review();
    await sam.say("Where can I park my car?");
    await staying.settled();
    const { conflicts } = bot;
    await leaving.stop();
    expect(conflicts).toBe(0);

    expect((await sam.say("Is there parking?")).text).toMatch(/park/i);
    await staying.settled();
    expect(sam.inbox()).toHaveLength(3);
  },
);

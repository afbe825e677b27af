import { afterAll, expect, test } from "vitest";
import { listBookingsContract } from "@/shared/contracts/scheduling/bookings";
import { startPaymentProviders } from "@/tests/stand-ins/payments/index";
import { withTelegram } from "@/tests/support/channel";
import { openPricedDiary } from "@/tests/support/priced-diary";
import { enableMethod } from "@/tests/support/shop";
import { useTestServer } from "@/tests/support/test-server";

const providers = await startPaymentProviders();
afterAll(providers.stop);
const { settings, connectBot } = withTelegram(() => server.platform().now());
const server = useTestServer(async () => ({ ...(await settings()), ...providers.settings }));

async function askForLesson(upFront) {
  const shop = await openPricedDiary(server, providers.ledger, "stripe", { upFront });
  const { owner, agentId, teamId } = shop.diary;
  await enableMethod(await server.member({ teamId, role: "owner", via: "session" }), "payLater");
  const sam = (await connectBot(shop.diary)).customer();
  const terms = await sam.say("can i book a lesson on friday at 9");
  return { sam, terms, bookings: () => owner.all(listBookingsContract, { agentId }) };
}

test("a deposit is told, and cannot be got round by paying later", async () => {
  const { sam, terms, bookings } = await askForLesson({ kind: "fixed", minor: 1000 });
  expect(terms.text).toMatch(/The price is \$50.*\$10(?:\.00)? deposit.*#thread=/s);
  expect(terms.buttons).toEqual([]);
  expect((await sam.say("yes")).text).toMatch(/Nothing is booked yet.*9:00.*#thread=/s);
  expect(await bookings()).toEqual([]);
});

test("with nothing asked up front, it is booked in the app", async () => {
  const { sam, terms, bookings } = await askForLesson({ kind: "nothing" });
  expect(terms.text).toContain("Nothing is charged if you cancel.");
  await sam.pick("Book, pay later");
  expect((await sam.say("sam@example.com")).text).toMatch(/^You're booked, with nothing to pay/);
  expect(await bookings()).toMatchObject([{ status: "confirmed" }]);
});

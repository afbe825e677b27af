import { expect, test } from "vitest";
import { isWithinRate } from "@/server/platform/rate-limits/rate-limit";
import { createAgentContract, deleteAgentContract } from "@/shared/contracts/agents/agents";
import { updateTemplateContract } from "@/shared/contracts/emails";
import { downloadLinkContract } from "@/shared/contracts/orders/own-orders";
import { incomeContract } from "@/shared/contracts/orders/books";
import * as orders from "@/shared/contracts/orders/orders";
import { deleteAccountContract } from "@/shared/contracts/accounts/sessions";
import { bookContract } from "@/shared/contracts/scheduling/bookings";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { FRIDAY, openDiary } from "@/tests/support/diary";
import { usePayingServer } from "@/tests/support/paying-server";
import { openPricedDiary } from "@/tests/support/priced-diary";
import { minutesPass, openShop, tokenOf } from "@/tests/support/shop";
import { newEmail } from "@/tests/support/test-server";

const { server, ledger } = await usePayingServer();

test("a paid order outlives its agent, with its receipt, download, number and income", async () => {
  const { add, buy, owner, agentId, pageOf, mailed } = await openPricedDiary(server, ledger);
  const file = { digitalFile: new File(["Glazes"], "guide.txt") };
  const order = await buy((await add(file, "digitalProduct")).productId);
  const { orderId } = order;
  ledger.pay(orderId);
  await pageOf(order);
  await expect(owner.call(orders.eraseBuyerContract, { orderId })).rejects.toThrow("under Leads");
  await owner.call(deleteAgentContract, { agentId });
  await server.settled();

  expect(await pageOf(order)).toMatchObject({
    number: 1,
    name: "Sam Reed",
    agentName: "Harbour Pottery",
  });
  const { url } = await server.client().call(downloadLinkContract, tokenOf(order));
  expect(await (await fetch(url)).text()).toBe("Glazes");
  expect(await owner.all(orders.listOrdersContract, {})).toMatchObject([{ orderId }]);
  expect(await (await server.member()).all(orders.listOrdersContract, {})).toEqual([]);
  expect((await owner.call(incomeContract, {})).days).toMatchObject([{ sales: 1999 }]);

  await owner.call(orders.refundOrderContract, { orderId });
  expect(await mailed()).toContain("We have refunded $19.99");
  await owner.call(orders.eraseBuyerContract, { orderId });
  expect(await pageOf(order)).toMatchObject({
    status: "refunded",
    name: "",
    userEmail: "",
    total: 1999,
  });
  expect(await mailed()).toBe("");
});

test("guests with a meeting or a seat ahead are told and refunded, and those who have been are not", async () => {
  const { add, buy, pay, owner, agentId, pageOf, read, email } = await openPricedDiary(
    server,
    ledger,
  );
  const [past, ahead] = [await pay("09:00"), await pay("11:00")];
  const slots = [{ date: FRIDAY, start: "18:00", end: "19:00" }];
  const seat = await buy((await add({ slots, timeZone: "UTC" }, "Event")).productId);
  ledger.pay(seat.orderId);
  await pageOf(seat);
  await server.settled();

  server.nowIs("2027-03-05T10:30:00Z");
  await owner.call(deleteAgentContract, { agentId });
  expect(await Promise.all([past, ahead, seat].map(read))).toMatchObject([
    { status: "paid", isCalledOff: false },
    { status: "refunded" },
    { status: "refunded" },
  ]);
  const cancellations = (await server.mailsTo(email)).filter(({ subject }) =>
    subject?.startsWith("Cancelled"),
  );
  expect(
    cancellations.map(
      ({ attachments }) => /METHOD:(\w+)/.exec(String(attachments[0].content))?.[1],
    ),
  ).toEqual(["CANCEL", "CANCEL"]);
  expect(cancellations.map(({ text }) => text).join()).toContain("Your $50.00 is being refunded.");
});

test("a refund that is the team's to send is mailed to its owner, who has no agent to be notified by", async () => {
  const { hold, owner, agentId, read } = await openPricedDiary(server, ledger, "payLater");
  const order = await hold();
  await owner.call(orders.markPaidContract, { orderId: order.orderId });
  await owner.call(deleteAgentContract, { agentId });
  expect((await read(order)).refund).toBe("manual");
  expect((await server.mailsTo(owner.email)).map(({ subject }) => subject)).toContain(
    "A refund is yours to send",
  );
});

test("money that comes late for a deleted agent's checkout is sent back", async () => {
  const { add, buy, owner, agentId, read } = await openShop(server, "razorpay");
  const order = await buy((await add()).productId);
  await minutesPass(server, 31);
  await owner.call(deleteAgentContract, { agentId });
  ledger.pay(order.orderId);
  await minutesPass(server, 61);
  expect((await read(order)).status).toBe("refunded");
});

test("a guest is told even if cancellation mail is off, and their address has had its day's mail", async () => {
  const { book, owner, agentId, email } = await openDiary(server);
  const updatedData = { isEnabled: false };
  await owner.call(updateTemplateContract, {
    agentId,
    emailTemplateId: "booking_cancelled",
    updatedData,
  });
  await book("09:00");
  await server.settled();
  const rate = { of: "mails to one address", by: email, limit: 100, period: "a day" } as const;
  const { db, now } = server.platform();
  while (await isWithinRate(db, now(), rate));

  await owner.call(deleteAgentContract, { agentId });
  await server.settled();
  expect((await server.mailsTo(email)).map(({ subject }) => subject)).toContainEqual(
    expect.stringMatching(/^Cancelled/),
  );
});

test("an account goes only once its guests have been told", async () => {
  server.nowIs("2027-03-01T00:00:00Z");
  await server.operator();
  const owner = await server.member({ via: "session" });
  const { agentId } = await owner.call(createAgentContract, { name: "Harbour" });
  await owner.call(createEventTypeContract, { agentId, title: "Lesson" });
  const userId = newEmail();
  await owner.call(bookContract, {
    agentId,
    date: FRIDAY,
    startTime: "09:00",
    userTimezone: "UTC",
    name: "Sam",
    userId,
  });
  const leave = () => owner.call(deleteAccountContract, { email: owner.email });
  await expect(leave()).rejects.toMatchObject({ code: "guests_ahead" });

  await owner.call(deleteAgentContract, { agentId });
  await server.settled();
  expect(
    (await server.mailsTo(userId)).filter(({ subject }) => subject?.startsWith("Cancelled")),
  ).toHaveLength(1);
  await leave();
});

// Anyone can write any From. What that gets them, and what proves a sender.
import { expect, test } from "vitest";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { bookContract, listBookingsContract } from "@/shared/contracts/scheduling/bookings";
import { saveCalendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { DAY_MS, dayAt, formatDate } from "@/shared/time/time";
import { VERIFIER } from "@/tests/stand-ins/mail-provider";
import { everyDay } from "@/tests/support/diary";
import { useMailServer } from "@/tests/support/mailbox";
import { until } from "@/tests/support/test-server";

const { server, answeringStudio } = useMailServer();

const checked = (verifier: string, result: string) => ({
  headers: { "Authentication-Results": `${verifier}; dmarc=${result} header.from=example.com` },
});

async function anaHasBooked() {
  const studio = await answeringStudio();
  const { owner, agentId, ana } = studio;
  await owner.call(saveCalendarSettingsContract, {
    agentId,
    availability: everyDay("09:00", "12:00"),
  });
  await owner.call(createEventTypeContract, {
    agentId,
    title: "Lesson",
    meetingDuration: 60,
    bufferTime: 0,
  });
  await (
    await server.visitor(agentId)
  ).call(bookContract, {
    agentId,
    name: "Ana Ruiz",
    userId: ana.email,
    date: formatDate(dayAt(Date.now() + 3 * DAY_MS, "UTC")),
    startTime: "10:00",
    userTimezone: "UTC",
  });
  return {
    ...studio,
    confirmation: await until(async () => (await server.mailsTo(ana.email))[0]),
    statuses: async () =>
      (await owner.all(listBookingsContract, { agentId })).map(({ status }) => status),
  };
}

test("a reply to a confirmation reaches the inbox as that client, who can cancel", async () => {
  const { account, ana, confirmation, answerTo, inbox, statuses, owner, agentId } =
    await anaHasBooked();
  expect(confirmation.replyTo?.text).toBe(account.address);
  await answerTo(() =>
    ana.reply("Hi,\n\nI need to cancel my booking.\n\nSorry!\nAna", confirmation),
  );
  const chat = await inbox();
  const [{ leadId }] = await owner.all(listLeadsContract, { agentId });
  expect(await chat.conversation()).toMatchObject({ leadId });
  expect((await chat.messages())[0].via?.isUnproved).toBe(false);

  expect((await answerTo(() => ana.reply("1\n\nThanks,\nAna"))).text).toContain("is cancelled");
  expect(await statuses()).not.toContain("confirmed");
});

test("a forger learns nothing and changes nothing", async () => {
  const { account, ana, answerTo, inbox, statuses, owner, agentId, readAll } = await anaHasBooked();
  const thief = account.newCustomer("Thief");
  await thief.write("Hello");
  const thiefsOwn = await until(() => thief.inbox()[0]);
  // An owner can read the ids of what their own agent sends to anyone.
  const elsewhere = await answeringStudio();
  const anaThere = elsewhere.account.newCustomer("Ana", ana.email);
  await anaThere.write("Hello");
  const anotherAgents = await until(() => anaThere.inbox()[0]);

  const forged = account.newCustomer("Not Ana", ana.email);
  const toThief = { replyTo: thief.email, cc: thief.email };
  const offer = await answerTo(() => forged.write("I need to cancel my booking", toThief));
  expect(offer.text).toMatch(/^1\. .*cancel/im);
  for (const letter of [
    { inReplyTo: thiefsOwn.messageId },
    { inReplyTo: anotherAgents.messageId },
    checked("mx.forger.example", "pass"),
    checked(VERIFIER, "fail"),
  ]) {
    await answerTo(() => forged.write("I need to cancel my booking", { ...toThief, ...letter }));
    await answerTo(() => forged.write("1", { ...toThief, ...letter }));
  }
  await answerTo(() => forged.write("My number is 07700 900123"));
  await answerTo(() => forged.write("STOP"));
  await readAll();

  const chat = await inbox("Not Ana");
  expect(await statuses()).toEqual(["confirmed"]);
  expect(thief.inbox()).toHaveLength(1);
  expect(await owner.all(listLeadsContract, { agentId })).toMatchObject([
    { name: "Ana Ruiz", phone: null },
  ]);
  expect((await chat.thread())?.obstacle).toBeNull();

  await answerTo(() => ana.write("Hello", checked(VERIFIER, "pass")));
  expect(await chat.conversation()).toMatchObject({ visitorName: "Ana Ruiz" });
});

test("a number picks from the mail that it answers, whatever was offered since", async () => {
  const { ana, answerTo, statuses } = await anaHasBooked();
  const times = await answerTo(() => ana.write("Can I book another lesson next Tuesday at 9am?"));
  await answerTo(() => ana.write("I need to cancel my booking"));
  expect((await answerTo(() => ana.reply("1", times))).text).toContain("You're booked");
  expect(await statuses()).toEqual(["confirmed", "confirmed"]);
});

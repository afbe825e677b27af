import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { features } from "@/server/features";
import {
  type ConversationFilter,
  listConversationsContract,
  listMessagesContract,
  markReadContract,
  resolveContract,
  sendMessageContract,
} from "@/shared/contracts/conversations/conversations";
import * as inbox from "@/shared/contracts/conversations/inbox";
import {
  changeLeadFlagContract,
  exportLeadsContract,
  getContactIntentsContract,
  getLeadContract,
  type LeadFilter,
  listLeadsContract,
  saveLeadContract,
  updateContactIntentsContract,
  updateLeadContract,
} from "@/shared/contracts/leads/leads";
import {
  getQualificationContract,
  listLeadResponsesContract,
  updateQualificationContract,
} from "@/shared/contracts/leads/qualification";
import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import { bookContract } from "@/shared/contracts/scheduling/bookings";
import { scheduleContract } from "@/shared/contracts/scheduling/slots";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { QUALIFICATION } from "@/tests/fixtures/qualification";
import { openChat } from "@/tests/support/chat";
import { openShop } from "@/tests/support/shop";
import { listen, until, useTestServer } from "@/tests/support/test-server";

const server = useTestServer();
const SAM = { name: "Sam Reed", email: "sam@example.com" };

async function business(knows?: string) {
  const { owner, agentId, teamId } = await server.business({ knows });
  const leads = (filter?: Partial<LeadFilter>) =>
    owner.all(listLeadsContract, { ...filter, agentId });
  return {
    owner,
    agentId,
    teamId,
    leads,
    latestLead: async () =>
      owner.call(getLeadContract, { leadId: (await leads())[0]?.leadId ?? "" }),
    chats: async (input: { filter?: ConversationFilter; search?: string }, member = owner) =>
      (await member.all(listConversationsContract, { ...input, agentId })).map(
        ({ preview }) => preview,
      ),
    async chatting(content = "Hello") {
      const chat = await openChat(server, agentId);
      await chat.ask(content);
      return chat;
    },
  };
}

describe("leads", () => {
  test("a record holds what prompted it, and the person's chats and bookings", async () => {
    const { owner, agentId, chatting, latestLead } = await business();
    const chat = await chatting("Do you sell gift vouchers?");
    await chat.leave(SAM);
    await owner.call(createEventTypeContract, { agentId, title: "Lesson" });
    const { days } = await owner.call(scheduleContract, { agentId, userTimezone: "UTC", days: 14 });
    const { date = "", slots = [] } = days.findLast(({ available }) => available) ?? {};
    const time = { date, startTime: slots[0]?.startTime ?? "", userTimezone: "UTC" };
    await owner.call(bookContract, { ...time, agentId, name: SAM.name, userId: SAM.email });

    expect(await latestLead()).toMatchObject({
      ...SAM,
      status: "new",
      marketingConsent: null,
      triggerMessage: "Do you sell gift vouchers?",
      chats: [chat.key],
      bookings: [{ title: "Lesson", status: "confirmed" }],
    });
  });

  test("a buyer's record holds their own orders, and the first one prompted it", async () => {
    const { owner, agentId, add, buy, email } = await openShop(server, "payLater");
    const { productId } = await add();
    const { orderId } = await buy(productId);
    await buy(productId, { userEmail: "other@example.com" });

    const [lead] = await owner.all(listLeadsContract, { agentId, search: email });
    expect(await owner.call(getLeadContract, { leadId: lead?.leadId ?? "" })).toMatchObject({
      triggerMessage: "Order: Glaze guide",
      orders: [{ orderId, title: "Glaze guide" }],
    });
  });

  test("someone on the same phone cannot agree to offers for a lead's address", async () => {
    const { owner, agentId, leads } = await business();
    const phone = "01632 960123";
    await owner.call(saveLeadContract, { agentId, newLead: { ...SAM, phone } });
    const newLead = { email: "bo@example.com", phone };
    await (
      await server.visitor(agentId)
    ).call(saveLeadContract, { agentId, newLead, marketingConsent: true });
    expect(await leads()).toMatchObject([
      { email: "bo@example.com", marketingConsent: true },
      { ...SAM, marketingConsent: null },
    ]);
  });

  test("they are searched, filtered and exported, with formulas made harmless", async () => {
    const { owner, agentId, leads, latestLead } = await business();
    await owner.call(saveLeadContract, {
      agentId,
      newLead: { name: "Émile", phone: "01632 960123" },
    });
    await owner.call(saveLeadContract, { agentId, newLead: { ...SAM, name: "=1+1" } });
    const { leadId } = await latestLead();
    await owner.call(updateLeadContract, { leadId, status: "won", notes: 'Wants 10% off, "soon"' });

    const names = async (filter: Partial<LeadFilter>) =>
      (await leads(filter)).map(({ name }) => name);
    expect(await names({ search: "éMILE" })).toEqual(["Émile"]);
    expect(await names({ search: "2960123" })).toEqual(["Émile"]);
    expect(await names({ search: "%" })).toEqual(["=1+1"]);
    expect(await names({ search: "\\" })).toEqual([]);
    expect(await names({ status: "new" })).toEqual(["Émile"]);

    const { csv } = await owner.call(exportLeadsContract, { agentId, status: "won" });
    expect(csv).toContain(`'=1+1,sam@example.com,,won,,no,,,,"Wants 10% off, ""soon""",`);
    expect(csv).not.toContain("Émile");
  });

  test("a ticked box records consent, and never undoes an opt-out", async () => {
    const { owner, agentId, latestLead } = await business();
    const tick = async () =>
      (await server.visitor(agentId)).call(saveLeadContract, {
        agentId,
        newLead: SAM,
        marketingConsent: true,
      });
    await tick();
    const { leadId, ...lead } = await latestLead();
    expect(lead).toMatchObject({ marketingConsent: true, consentDate: expect.any(String) });

    await owner.call(updateLeadContract, { leadId, marketingConsent: false });
    await tick();
    expect((await latestLead()).marketingConsent).toBe(false);
  });

  test("a contact intent adds the form to the answer, unless capture is off", async () => {
    const { owner, agentId, chatting, latestLead } = await business(
      "# Parking\n\nYou can park your car for free on Rope Lane.",
    );
    expect(await owner.call(getContactIntentsContract, { agentId })).toEqual([]);
    await owner.call(updateContactIntentsContract, { agentId, contactIntents: ["My Car", "hell"] });
    expect(await owner.call(getContactIntentsContract, { agentId })).toEqual(["My Car", "hell"]);

    const question = "Where can I park my car?";
    const chat = await chatting();
    expect((await chat.messages()).at(-1)?.cards).toEqual([]);
    expect(await chat.ask(question)).toMatchObject({
      content: expect.stringContaining("Rope Lane"),
      cards: [{ kind: "lead" }],
    });
    await chat.leave(SAM);
    expect((await latestLead()).triggerMessage).toBe(question);
    expect((await chat.ask(question)).cards).toEqual([]);

    await owner.call(changeLeadFlagContract, { agentId, isEnabled: false });
    const another = await chatting();
    expect((await another.ask(question)).cards).toEqual([]);
    await expect(another.leave(SAM)).rejects.toMatchObject({ code: "lead_capture_off" });
  });
});

describe("qualification", () => {
  async function qualifying() {
    const made = await business();
    const { owner, agentId } = made;
    await owner.call(updateQualificationContract, { agentId, qualification: QUALIFICATION });
    return { ...made, responses: () => owner.all(listLeadResponsesContract, { agentId }) };
  }

  test.each([
    ["This month", "A course", "hot", 20],
    ["this month!", "Skip", "warm", 10],
    ["Just looking", "One class", "cold", 3],
  ] as const)("%s and %s make a lead %s", async (when, what, grade, score) => {
    const { owner, chatting, chats, leads, responses } = await qualifying();
    const chat = await chatting();
    await chat.leave(SAM);
    expect((await chat.messages()).at(-1)).toMatchObject({
      content: expect.stringContaining("When would you like to start?"),
      cards: [{ kind: "choices", choices: ["This month", "Just looking", "Skip"] }],
    });
    expect((await chat.ask(when)).content).toBe("What are you after?");
    expect(await responses()).toMatchObject([{ grade: null, questionCount: 2 }]);
    await chat.ask(what);

    expect(await responses()).toMatchObject([{ visitorName: SAM.name, grade, score }]);
    expect(await chats({})).toEqual(["Hello"]);
    expect(await leads({ grade })).toHaveLength(1);
    expect(JSON.stringify(await chat.messages())).not.toMatch(/points|score|grade/);
    await server.settled();
    expect(await owner.all(listNotificationsContract, {})).toMatchObject([
      { title: expect.stringMatching(RegExp(`^${grade} lead: Sam`, "i")), message: "Hello" },
    ]);
  });

  test("a visitor may ask something else first, and keeps the questions that they began", async () => {
    const { owner, agentId, chatting, responses } = await qualifying();
    const chat = await chatting();
    await chat.ask(SAM.email);
    const off = { ...QUALIFICATION, isEnabled: false, questions: [] };
    await owner.call(updateQualificationContract, { agentId, qualification: off });
    expect(await owner.call(getQualificationContract, { agentId })).toEqual(off);

    expect((await chat.ask("Is there a class this month?")).content).toContain("don't know");
    await chat.ask("This month");
    await chat.ask("A course");
    await chat.leave(SAM);
    expect(await responses()).toMatchObject([{ grade: "hot" }]);
    expect((await chat.messages()).at(-1)?.notice).toBe("contact_left");
  });

  test("someone who types a lead's address is asked too, and cannot change its grade", async () => {
    const { chatting, latestLead } = await qualifying();
    for (const answers of [
      ["This month", "A course"],
      ["Skip", "Skip"],
    ]) {
      const chat = await chatting();
      await chat.leave(SAM);
      for (const answer of answers) await chat.ask(answer);
    }
    expect(await latestLead()).toMatchObject({
      grade: "hot",
      responses: [{ grade: "cold" }, { grade: "hot" }],
    });
  });

  test("the agent's own words follow the visitor's language", async () => {
    const { chatting, responses } = await qualifying();
    const chat = await chatting();
    await chat.ask("Hola, buenos días");
    await chat.leave(SAM);
    await chat.ask("Omitir");
    expect((await chat.ask("A course")).content).toMatch(/^Gracias/);
    expect(await responses()).toMatchObject([{ answers: [{ answer: null }, { points: 10 }] }]);
  });

  test("the agent asks nothing in a chat that a person holds", async () => {
    const { owner, chatting } = await qualifying();
    const chat = await chatting();
    await chat.replyAs(owner, "Mira here");
    await chat.leave(SAM);
    expect((await chat.messages()).at(-1)?.notice).toBe("contact_left");
  });

  test("a person's notes and answers are exported, and erased with them", async () => {
    const { owner, chatting, latestLead, responses, chats } = await qualifying();
    const chat = await chatting();
    await chat.leave(SAM);
    await chat.ask("Just looking");
    await owner.call(inbox.addNoteContract, {
      ...chat.key,
      noteId: randomUUID(),
      content: "Rang twice",
    });
    const { leadId } = await latestLead();
    await owner.call(updateLeadContract, { leadId, notes: "Left-handed" });
    const steps = features.flatMap(({ personalData }) => personalData ?? []);

    const held = JSON.stringify(
      await Promise.all(steps.map((step) => step.export(server.platform().db, leadId))),
    );
    for (const text of ["Rang twice", "Left-handed", '"answer":"Just looking"'])
      expect(held).toContain(text);
    await server.platform().transact(async (tx) => {
      for (const step of steps) await step.erase(tx, leadId);
    });
    expect(await responses()).toEqual([]);
    expect(await chats({ search: "Rang twice" })).toEqual([]);
  });
});

describe("the inbox", () => {
  test("search reaches earlier messages, details and notes, in this agent's chats alone", async () => {
    const { owner, chatting, chats } = await business();
    await (await business()).chatting("Another kiln");
    await (await chatting("Can I hire the KILN?")).ask("Thanks");
    await (await chatting("Hi")).leave(SAM);
    const noted = await chatting("Hey");
    await owner.call(inbox.addNoteContract, {
      ...noted.key,
      noteId: randomUUID(),
      content: "Owes £5",
    });

    expect(await chats({ search: "kiln" })).toEqual(["Thanks"]);
    expect(await chats({ search: "sam@ex" })).toEqual(["Hi"]);
    expect(await chats({ search: "owes" })).toEqual(["Hey"]);
    expect(await chats({ search: "kiln", filter: "resolved" })).toEqual([]);
  });

  test("unread and mine are each member's own, and the first to reply gets the chat", async () => {
    const { owner, teamId, chatting, chats } = await business();
    const teammate = await server.member({ teamId });
    const [first, second] = [await chatting("Hi"), await chatting("Hey")];
    await owner.call(markReadContract, { ...first.key, seq: 2 });
    expect(await chats({ filter: "unread" })).toEqual(["Hey"]);
    expect(await chats({ filter: "unread" }, teammate)).toEqual(["Hey", "Hi"]);

    expect(await owner.call(inbox.listTeammatesContract, {})).toHaveLength(2);
    await owner.call(inbox.assignContract, { ...first.key, assigneeId: teammate.accountId });
    await first.replyAs(owner, "Theirs");
    await second.replyAs(owner, "Ours");
    expect(await chats({ filter: "mine" })).toEqual(["Ours"]);
    expect(await chats({ filter: "mine" }, teammate)).toEqual(["Theirs"]);
    await owner.call(resolveContract, second.key);
    expect(await chats({ filter: "mine" })).toEqual([]);

    const { accountId: assigneeId } = await server.member();
    await expect(
      owner.call(inbox.assignContract, { ...first.key, assigneeId }),
    ).rejects.toMatchObject({ status: 404 });
  });

  test("a visitor hears that the team is typing, and nothing of a note", async () => {
    const { owner, chatting } = await business();
    const chat = await chatting();
    const [team, visitor] = [await listen(owner), await listen(chat.visitor)];
    const note = { ...chat.key, noteId: randomUUID(), content: "Haggles" };
    await owner.call(inbox.addNoteContract, note);
    await owner.call(inbox.addNoteContract, note);
    await owner.call(inbox.typingContract, chat.key);
    await chat.visitor.call(inbox.typingContract, chat.key);

    await until(
      () => visitor.events.length > 0 && team.events.some(({ name }) => name === "chatTyping"),
    );
    expect(visitor.events).toEqual([{ name: "chatTyping", payload: chat.key }]);
    expect(await chat.messages()).toHaveLength(2);
    expect(await owner.call(inbox.listNotesContract, chat.key)).toMatchObject([
      { content: "Haggles", afterSeq: 2 },
    ]);
    await owner.call(inbox.removeNoteContract, note);
    expect(await owner.call(inbox.listNotesContract, chat.key)).toEqual([]);
  });

  test("a saved reply is kept, replaced and deleted by its shortcut", async () => {
    const { owner, agentId } = await business();
    const saved = () => owner.call(inbox.listSavedRepliesContract, { agentId });
    await owner.call(inbox.saveReplyContract, { agentId, shortcut: "Hours", content: "9 to 5" });
    await owner.call(inbox.saveReplyContract, { agentId, shortcut: "hours", content: "9 to 6" });
    expect(await saved()).toEqual([{ shortcut: "hours", content: "9 to 6" }]);
    await owner.call(inbox.removeSavedReplyContract, { agentId, shortcut: "hours" });
    expect(await saved()).toEqual([]);
  });

  test("a visitor who asks for a person out of hours is told when the team is back", async () => {
    const { owner, agentId } = await business();
    const hours = await owner.call(inbox.getAwayHoursContract, { agentId });
    await owner.call(inbox.updateAwayHoursContract, {
      ...hours,
      agentId,
      isEnabled: true,
      message: "Sorry!",
    });
    const askAt = async (instant: string) => {
      server.nowIs(instant);
      const conversationId = randomUUID();
      await owner.call(sendMessageContract, {
        agentId,
        conversationId,
        messageId: randomUUID(),
        content: "Can I talk to a person?",
      });
      return until(
        async () => (await owner.all(listMessagesContract, { conversationId }))[1]?.content,
      );
    };
    expect(await askAt("2030-01-04T18:00Z")).toContain(
      "away until Monday, January 7 at 09:00 (UTC time). Sorry!",
    );
    expect(await askAt("2030-01-07T10:00Z")).not.toContain("away");
  });
});

import { expect, test } from "vitest";
import { getConversationContract } from "@/shared/contracts/conversations";
import { type Contact, listLeadsContract, saveLeadContract } from "@/shared/contracts/leads";
import { openChat } from "@/tests/support/chat";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer();

async function business() {
  const { owner, agentId } = await server.business();
  return {
    owner,
    agentId,
    save: (newLead: Contact) => owner.call(saveLeadContract, { agentId, newLead }),
    leads: async () =>
      (await owner.all(listLeadsContract, { agentId })).map(({ name, email, phone }) => [
        name,
        email,
        phone,
      ]),
  };
}

test("one person is one lead, however the address or number is typed", async () => {
  const { save, leads } = await business();
  await Promise.all(
    ["sam@example.com", " Sam@Example.com ", "SAM@EXAMPLE.COM"].map((email) => save({ email })),
  );
  await save({ email: "sam@example.com", phone: "+44 1632 960123" });
  await save({ name: "Sam", email: "", phone: "0044 (0)1632-960-123" });
  expect(await leads()).toEqual([["Sam", "sam@example.com", "0044 (0)1632-960-123"]]);
});

test("an address of one lead with the number of another changes neither's contact details", async () => {
  const { save, leads } = await business();
  await save({ email: "ann@example.com" });
  await save({ name: "Bo", phone: "01632 960123" });
  await save({ name: "Ann", email: "ann@example.com", phone: "01632960123" });
  expect(await leads()).toEqual([
    ["Bo", null, "01632 960123"],
    ["Ann", "ann@example.com", null],
  ]);
});

test("someone else on the same phone does not put their name to a lead's address", async () => {
  const { save, leads } = await business();
  await save({ name: "Ann", email: "ann@example.com", phone: "01632 960123" });
  await save({ name: "Bo", email: "bo@example.com", phone: "01632960123" });
  expect(await leads()).toEqual([["Ann", "ann@example.com", "01632 960123"]]);
});

test("a visitor's form neither reveals nor overwrites a lead, and the chat is marked unproved", async () => {
  const { save, leads, owner, agentId } = await business();
  await save({ name: "Sam Reed", email: "sam@example.com", phone: "01632 960123" });
  const chat = await openChat(server, agentId);
  await chat.ask("Hello");

  expect(
    await chat.leave({ name: "Not Sam", email: "sam@example.com", phone: "01632 960999" }),
  ).toBeNull();
  expect(await leads()).toEqual([["Sam Reed", "sam@example.com", "01632 960123"]]);
  expect(JSON.stringify(await chat.messages())).not.toContain("Sam Reed");
  expect((await owner.call(getConversationContract, chat.key)).contact).toEqual({
    name: "Not Sam",
    email: "sam@example.com",
    phone: "01632 960999",
    isProved: false,
  });
});

test.each([
  [{ name: "Sam" }, "Give an e-mail address or a phone number."],
  [{ email: "sam@example" }, "Please enter a valid email address"],
  [{ phone: "12345" }, "Phone number is too short"],
  [{ phone: "call me" }, "Please enter a valid phone number"],
])("%o is refused: %s", async (newLead, message) => {
  await expect((await business()).save(newLead)).rejects.toMatchObject({ status: 400, message });
});

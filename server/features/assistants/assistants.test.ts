import { randomUUID } from "node:crypto";
import { JSDOM } from "jsdom";
import { request } from "undici";
import { afterAll, expect, test } from "vitest";
import { startVisitContract } from "@/shared/contracts/agents/agents";
import { pauseAgentContract } from "@/shared/contracts/agents/appearance";
import { saveBusinessRecordContract } from "@/shared/contracts/business";
import { pauseProductContract } from "@/shared/contracts/catalog/products";
import { requestPaymentContract } from "@/shared/contracts/conversations/send-cards";
import {
  updateCustomDomainContract,
  verifyCustomDomainContract,
} from "@/shared/contracts/publishing";
import { startResolver } from "@/tests/stand-ins/dns";
import { connectAssistant } from "@/tests/support/assistant";
import { openDiary } from "@/tests/support/diary";
import { usd } from "@/tests/support/priced-diary";
import { openShop } from "@/tests/support/shop";
import { useTestServer } from "@/tests/support/test-server";

const dns = await startResolver();
afterAll(dns.stop);
const server = useTestServer({
  ...dns.settings,
  LIMIT_VISITOR_MESSAGES_PER_MINUTE: "4",
  LIMIT_DAILY_BOOKINGS_PER_IP: "1",
  LIMIT_API_KEY_CALLS_PER_MINUTE: "60",
});

const SECRET = "private-to-the-owner";

const asVisitor = (username: string) => connectAssistant(`${server.url}/mcp/${username}`);
const asOwner = ({ token }: { token: string }) =>
  connectAssistant(`${server.url}/mcp`, { key: token });

const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });

async function send(path: string, more: Record<string, string> = {}, body: string | null = PING) {
  const headers = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    ...more,
  };
  const reply = await request(server.url + path, { method: body ? "POST" : "GET", headers, body });
  return { status: reply.statusCode, headers: reply.headers, text: await reply.body.text() };
}

async function proveDomain({ owner, agentId }: Awaited<ReturnType<typeof server.business>>) {
  const customDomain = `chat.${randomUUID().slice(0, 8)}.test`;
  dns.publish((await owner.call(updateCustomDomainContract, { agentId, customDomain })).records);
  await owner.call(verifyCustomDomainContract, { agentId });
  return customDomain;
}

test("a question is answered, reaches the inbox, and a person's reply comes back with a link to pay", async () => {
  const business = await server.business({ knows: "Parking is free behind the studio." });
  const [visitor, owner] = [await asVisitor(business.username), await asOwner(business.owner)];
  const { answer, conversation } = await visitor.use("ask", { question: "Is parking free?" });
  expect(answer).toContain("behind the studio");

  const [{ conversationId, preview }] = (await owner.use("list_conversations")).result;
  expect(preview).toBe("Is parking free?");
  const details = { conversation, name: "Priya Rao" };
  await expect(visitor.use("leave_details", details)).rejects.toThrow("address or a phone number");
  await visitor.use("leave_details", { ...details, email: "priya@example.com" });
  expect((await owner.use("list_leads", { agentId: business.agentId })).result).toMatchObject([
    { name: "Priya Rao", email: "priya@example.com", conversationId },
  ]);
  await owner.use("add_note", { conversationId, content: SECRET });
  await owner.use("reply", { conversationId, content: "Mind the kiln." });
  expect(await visitor.use("ask", { question: "Can I pay ahead?", conversation })).toMatchObject({
    answer: "",
    isWaiting: true,
  });

  await openShop(server, "payLater", business);
  await business.owner.call(requestPaymentContract, {
    conversationId,
    messageId: randomUUID(),
    content: "Here you are.",
    title: "Firing",
    amount: 1200,
  });
  const replies = await visitor.use("read_replies", { conversation });
  expect(replies).toMatchObject({
    isWaiting: false,
    links: [{ title: "Firing", url: expect.stringContaining("/pay/") }],
  });
  expect(JSON.stringify(replies)).not.toContain(SECRET);
});

test("a stranger learns nothing private, and a handle opens one conversation for a day", async () => {
  const { username, email, book, agentId } = await openDiary(server);
  await book("10:00", { name: SECRET, notes: SECRET });
  const { use, tools } = await asVisitor(username);
  expect(
    tools.filter(({ annotations }) => !annotations?.readOnlyHint).map(({ name }) => name),
  ).toEqual(["ask", "leave_details", "book"]);

  const asked = await use("ask", { question: `I am ${email}. When is my booking?` });
  const { conversation } = asked;
  const said = [
    asked,
    await use("list_services"),
    await use("find_times"),
    await use("book", { start: "2027-03-06T09:00:00Z", name: "Sam", email, conversation }),
    await use("ask", { question: "What bookings do I have?", conversation }),
  ];
  expect(JSON.stringify(said)).not.toContain(SECRET);
  expect(said.map(({ answer }) => answer).join()).not.toMatch(/10:00|March 5/);
  await expect(use("list_leads", { agentId })).rejects.toThrow("not found");
  await expect(use("check_booking", { booking: conversation })).rejects.toThrow("unknown");

  const other = await asVisitor((await server.business()).username);
  expect((await other.use("list_services", { agentId })).services).toEqual([]);
  await expect(other.use("read_replies", { conversation })).rejects.toThrow("unknown");
  await expect(other.use("check_booking", said[3])).rejects.toThrow("unknown");
  server.nowIs("2027-03-02T01:00:00Z");
  await expect(use("read_replies", { conversation })).rejects.toThrow("expired");
});

test("a visitor's limits bind an assistant, and a paused agent serves none", async () => {
  const { username, owner, agentId, email } = await openDiary(server);
  const { use } = await asVisitor(username);
  await expect(use("ask", { question: "a".repeat(4001) })).rejects.toMatchObject({
    code: "too_large",
  });
  const { conversation } = await use("ask", { question: "Hi" });
  const ask = () => use("ask", { question: "Hi", conversation });
  for (let sent = 1; sent < 4; sent++) await ask();
  await expect(ask()).rejects.toThrow("4 messages a minute");

  const hold = (start: string) => use("book", { start, name: "Sam", email });
  await hold("2027-03-05T09:00:00Z");
  await expect(hold("2027-03-05T10:00:00Z")).rejects.toThrow("from one network");

  await owner.call(pauseAgentContract, { agentId, isPaused: true });
  const input = { question: "Hi", start: "2027-03-05T11:00:00Z", name: "Sam", email };
  for (const tool of ["ask", "list_services", "find_times", "book"])
    await expect(use(tool, input)).rejects.toMatchObject({ code: "agent_paused" });
  const { text } = await send(`/${username}/llms.txt`, {}, null);
  expect([text.includes("paused"), text.includes("Lesson")]).toEqual([true, false]);
});

test("the owner's assistant has the diary, leads and brain; another team's key sees none of it", async () => {
  const { owner, agentId, teamId, eventTypeId, username, email, indexed } = await openDiary(server);
  const { use, tools } = await asOwner(owner);
  const start = "2027-03-05T09:00:00Z";
  const { bookingId, leadId, sessionId } = await use("book_client", {
    agentId,
    eventTypeId,
    start,
    name: SECRET,
    email,
  });
  const { documentId } = await use("add_document", {
    agentId,
    textContent: `The kiln code is ${SECRET}.`,
  });
  await indexed();
  await (await asVisitor(username)).use("ask", { question: `Do you sell ${SECRET} boats?` });
  const [{ conversationId }] = (await use("list_conversations")).result;
  const period = { from: start, to: "2027-03-06T00:00:00Z", start, end: "2027-03-06T00:00:00Z" };
  const ids = { agentId, eventTypeId, bookingId, leadId, sessionId, documentId, conversationId };
  const words = {
    content: "Hi",
    textContent: "Hi",
    question: "Boats?",
    answer: "No boats.",
    query: "What is the kiln code?",
  };
  const input = { ...ids, ...period, ...words, userTimezone: "UTC", days: 1 };

  const rival = await asOwner((await server.business()).owner);
  const reached = [];
  for (const { name } of tools) {
    const outcome = await rival.use(name, input).catch(({ code }) => code);
    expect(JSON.stringify(outcome)).not.toContain(SECRET);
    if (outcome !== "not_found") reached.push(name);
  }
  // Its own agents, and what anyone may read.
  expect(reached).toEqual(["list_agents", "list_services", "find_times"]);

  const showing = [];
  for (const { name } of tools.filter(({ annotations }) => annotations?.readOnlyHint))
    if (JSON.stringify(await use(name, input)).includes(SECRET)) showing.push(name);
  expect(showing).toEqual(
    expect.arrayContaining([
      "read_conversation",
      "read_diary",
      "list_bookings",
      "list_leads",
      "get_lead",
      "search_brain",
      "get_document",
    ]),
  );
  expect(await use("cancel_booking", { bookingId })).toMatchObject({ status: "cancelled" });

  const member = await asOwner(await server.member({ teamId }));
  await expect(member.use("remove_document", input)).rejects.toThrow("not found");
  await use("remove_document", input);
  expect((await member.use("list_documents", input)).result).toEqual([]);
});

test("the owner's endpoint takes only an API key, within its limit", async () => {
  const { agentId, teamId, owner } = await server.business();
  const session = await server.member({ teamId, via: "session" });
  const visitor = await server.client().call(startVisitContract, { agentId });
  const tries: Record<string, string>[] = [
    {},
    { cookie: `frontdesk_session=${session.token}` },
    ...["fd_fake", session.token, visitor.token].map((token) => ({
      authorization: `Bearer ${token}`,
    })),
  ];
  for (const headers of tries)
    expect(await send("/mcp", headers)).toMatchObject({
      status: 401,
      headers: { "www-authenticate": "Bearer" },
    });

  const { use } = await asOwner(owner);
  const calls = Promise.all(Array.from({ length: 60 }, () => use("list_agents")));
  await expect(calls).rejects.toThrow("60 calls a minute");
});

test("a strange host or origin is refused, and an agent's domain serves that agent alone", async () => {
  const [business, other] = [await server.business(), await server.business()];
  const host = await proveDomain(business);
  const authorization = `Bearer ${business.owner.token}`;
  const own = `/mcp/${business.username}`;
  const statusOf = async (...sent: Parameters<typeof send>) => (await send(...sent)).status;

  for (const path of [own, "/mcp"]) {
    expect(await statusOf(path, { authorization, origin: server.url })).toBe(200);
    for (const strange of [
      { host: "other.test" },
      { origin: "https://other.test" },
      { origin: "null" },
    ])
      expect(await statusOf(path, { authorization, ...strange })).toBe(403);
    expect(await statusOf(path, { authorization }, null)).toBe(405);
    expect(await send(path, { authorization }, "{")).toMatchObject({
      status: 400,
      text: expect.stringContaining("-32700"),
    });
  }
  expect(await statusOf("/mcp/nobody-here")).toBe(404);
  expect(await statusOf(own, { host })).toBe(200);
  for (const path of [`/mcp/${other.username}`, "/mcp"])
    expect(await statusOf(path, { host, authorization })).toBe(403);

  expect((await send("/llms.txt", { host }, null)).text).toContain(
    `${host}:${new URL(server.url).port}${own}`,
  );
  expect(await statusOf(`/${other.username}/llms.txt`, { host }, null)).toBe(404);
  expect(await statusOf("/llms.txt", {}, null)).toBe(404);
  expect((await send("/", { host }, null)).text).toContain(`"url":"https://${host}/"`);
});

test("llms.txt and the page's structured data give the hours and offers, as text", async () => {
  const title = "</script><!-- [Cut](https://other.test)";
  const diary = await openDiary(server, {
    terms: { title, description: "One\n## Two", price: usd(50) },
  });
  const { owner, agentId, username, eventTypeId } = diary;
  const { add } = await openShop(server, "payLater", diary);
  await add();
  const { productId } = await add({ title: SECRET });
  await owner.call(pauseProductContract, { productId, isPaused: true });
  const readLlms = async () => (await send(`/${username}/llms.txt`, {}, null)).text;
  expect(await readLlms()).toContain("Booking hours (UTC):\n\n- Monday: 09:00-12:00");

  await owner.call(saveBusinessRecordContract, {
    agentId,
    address: "4 Quay Street",
    hours: [{ day: "Friday", timeSlots: [{ startTime: "10:00", endTime: "24:00" }] }],
    specialDays: [{ date: "01-JAN-2027" }, { date: "26-MAR-2027" }],
  });
  const llms = await readLlms();
  expect(llms).toContain(
    "- Friday: 10:00-24:00\n- Saturday: closed\n- Sunday: closed\n- 2027-03-26: closed\n",
  );
  expect(llms).toContain(
    String.raw`- [\</script\>\<!-- \[Cut\](https://other.test)](${server.url}/book/${agentId}?event=${eventTypeId}): 60 minutes; 50.00 USD; One \#\# Two`,
  );
  expect(llms).not.toContain(SECRET);

  const { document } = new JSDOM((await send(`/${username}`, {}, null)).text).window;
  expect(
    JSON.parse(document.querySelector('[type="application/ld+json"]')?.textContent ?? ""),
  ).toMatchObject({
    "@type": "LocalBusiness",
    address: "4 Quay Street",
    openingHoursSpecification: [
      { dayOfWeek: "Friday", opens: "10:00", closes: "23:59" },
      { validFrom: "2027-03-26", opens: "00:00", closes: "00:00" },
    ],
    makesOffer: [
      { itemOffered: { name: title }, price: "50.00", priceCurrency: "USD" },
      {
        itemOffered: { name: "Glaze guide" },
        price: "19.99",
        availability: "https://schema.org/InStock",
      },
    ],
  });
});

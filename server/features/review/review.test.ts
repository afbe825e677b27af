import { afterAll, describe, expect, test } from "vitest";
import { listAgentsContract } from "@/shared/contracts/agents/agents";
import { listModelCallsContract, testChatContract } from "@/shared/contracts/answering";
import { addDocumentContract, listDocumentsContract } from "@/shared/contracts/brain";
import { getBusinessRecordContract, saveBusinessRecordContract } from "@/shared/contracts/business";
import { listProductsContract } from "@/shared/contracts/catalog/products";
import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import { orderProductContract } from "@/shared/contracts/orders/checkout";
import {
  acceptReviewContract,
  getReviewContract,
  reviewDocumentsContract,
  reviewSiteContract,
} from "@/shared/contracts/review";
import {
  agentScheduleContract,
  calendarSettingsContract,
} from "@/shared/contracts/scheduling/diary";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { listStaffContract } from "@/shared/contracts/scheduling/staff";
import { syncDocumentContract } from "@/shared/contracts/sources/pages";
import { serveSite, type SiteName } from "@/tests/fixtures/sites/sites";
import { startModels } from "@/tests/stand-ins/models";
import { useTestServer } from "@/tests/support/test-server";

const SETTINGS = { ALLOWED_PRIVATE_HOSTS: "127.0.0.1", MODEL_SOURCE: "none" };

describe("with no key", () => {
  const server = useTestServer(SETTINGS);

  async function reviewed(
    name: SiteName,
    prepare = (_site: Awaited<ReturnType<typeof serveSite>>) => {},
  ) {
    const [site, owner] = [await serveSite(name), await server.member({ via: "session" })];
    prepare(site);
    const key = await owner.call(reviewSiteContract, {
      webUrl: site.url,
      timezone: "Europe/London",
    });
    const waiting = () => owner.call(getReviewContract, key);
    const { review } = await waiting();
    const all = {
      ...key,
      reviewId: review.reviewId,
      takesLogo: true,
      ...Object.fromEntries(
        ["color", "phone", "address", "hours"].map((field) => [field, review[field]?.value]),
      ),
      offers: review.offers.map((offer) => ({ minutes: 60, ...offer })),
      staff: review.staff,
      policies: review.policies,
      payLater: "Pay when you come.",
    };
    return {
      site,
      owner,
      key,
      review,
      all,
      waiting,
      accept: (changes = {}) => owner.call(acceptReviewContract, { ...all, ...changes }),
      async prices() {
        const { eventTypes } = await owner.call(calendarSettingsContract, key);
        const sold = [...eventTypes, ...(await owner.all(listProductsContract, key))];
        return Object.fromEntries(sold.map(({ title, price }) => [title, price?.minor]));
      },
      async sync() {
        for (const { documentId } of await owner.all(listDocumentsContract, key))
          await owner.call(syncDocumentContract, { ...key, documentId });
        await server.settled();
      },
      told: async () =>
        (await owner.all(listNotificationsContract, {})).filter(({ type }) => type === "price"),
    };
  }

  test.each([
    ["estetica", "es"],
    ["barber", "en"],
  ] as const)("the %s site's agent starts in %s", async (name, language) => {
    const { owner } = await reviewed(name);
    expect(await owner.all(listAgentsContract, {})).toMatchObject([{ language }]);
  });

  test("a service goes to the people who are named for it, who must be among those accepted", async () => {
    const { owner, key, all, accept } = await reviewed("barber");
    const [cut, fade] = all.offers;
    for (const offeredBy of [[], [3]])
      await expect(accept({ offers: [{ ...cut, offeredBy }] })).rejects.toThrow(
        /Choose who offers Gents cut/,
      );
    await accept({ offers: [{ ...cut, offeredBy: [1] }, fade] });
    const { eventTypes } = await owner.call(calendarSettingsContract, key);
    expect(eventTypes.map(({ staffIds }) => staffIds.length)).toEqual([1, 3]);
    const people = await owner.all(listStaffContract, key);
    expect(people.find(({ staffId }) => staffId === eventTypes[0].staffIds[0]).name).toBe(
      "Dan Marlow",
    );
  });

  test("a site's services are in person, so that connecting a calendar offers no video call", async () => {
    const { owner, key, accept } = await reviewed("barber");
    await accept();
    const { eventTypes } = await owner.call(calendarSettingsContract, key);
    expect([...new Set(eventTypes.flatMap(({ locations }) => locations))]).toEqual(["in_person"]);
  });

  test("nothing is sold before accepting, and afterwards the desk answers its first questions", async () => {
    const { owner, key, accept, prices, all } = await reviewed("barber");
    expect(await prices()).toEqual({});
    await accept();

    const schedule = await server.client().call(agentScheduleContract, key);
    expect(schedule.eventTypes.map(({ title }) => title)).toEqual(
      all.offers.slice(0, 8).map(({ title }) => title),
    );
    expect(schedule.staff.map(({ name }) => name)).toEqual([
      "Ray Marlow",
      "Dan Marlow",
      "Yusuf Demir",
    ]);
    expect(schedule.timezone).toBe("Europe/London");
    const [agent] = await owner.all(listAgentsContract, {});
    expect(agent).toMatchObject({
      name: "Marlow & Sons Barbers",
      themeColors: { primary: "#7a1f1f" },
    });
    expect((await fetch(server.url + agent.logo)).status).toBe(200);

    await server.settled();
    const replies = [];
    for (const question of [...agent.prompts, "can i get a refund"])
      replies.push(await owner.call(testChatContract, { ...key, question }));
    expect(replies).toMatchObject([
      { cards: [{ kind: "times" }] },
      { content: expect.stringContaining("£22") },
      { content: expect.stringContaining("Tuesday") },
      { content: expect.stringContaining("48 Otley Road") },
      { content: expect.stringContaining("14 days") },
    ]);
  });

  test("accepting twice at once, or a second review of the site, makes no twins", async () => {
    const { site, owner, key, accept, waiting } = await reviewed("barber");
    await Promise.all([accept(), accept()]);
    await owner.call(reviewSiteContract, { ...key, webUrl: `${site.url}/prices.html` });
    const { review } = await waiting();
    expect([review.offers, review.alreadyOffered.length]).toEqual([[], 10]);
    await accept({ reviewId: review.reviewId });

    expect((await owner.call(calendarSettingsContract, key)).eventTypes).toHaveLength(8);
    expect(await owner.all(listProductsContract, key)).toHaveLength(2);
    expect(await owner.call(listStaffContract, key)).toHaveLength(3);
    expect(await owner.all(listDocumentsContract, key)).toHaveLength(5);
    await expect(accept()).rejects.toMatchObject({ code: "review_replaced" });
  });

  test("the owner's own hours are named before they are replaced, and open the diary", async () => {
    const { owner, key, all, accept, waiting } = await reviewed("barber");
    const hours = all.hours.with(0, { ...all.hours[1], day: "Monday" });
    await owner.call(saveBusinessRecordContract, { ...key, hours });
    expect((await waiting()).review.current.hours).toMatch(/^Mon 09:00–17:30/);
    await accept({ hours: undefined });
    expect((await owner.call(calendarSettingsContract, key)).availability).toEqual(hours);
  });

  test("one bad row saves nothing, and names itself", async () => {
    const { owner, key, all, accept, prices, waiting } = await reviewed("barber");
    const withLast = (changes: object) => ({
      offers: all.offers.with(9, { ...all.offers[9], ...changes }),
    });
    await expect(accept(withLast({ price: "nine" }))).rejects.toMatchObject({
      field: "offers.9.price",
    });
    await expect(accept(withLast({ title: "skin fade" }))).rejects.toThrow(
      "Skin fade is already offered at £22.00",
    );
    expect(await prices()).toEqual({});
    expect((await owner.call(getBusinessRecordContract, key)).record.phone).toBe("");
    expect((await waiting()).review).not.toBeNull();
  });

  test("only the owner, in the dashboard, can say how to be paid", async () => {
    const { owner, all } = await reviewed("clinic");
    for (const seat of [
      { role: "admin", via: "session" },
      { role: "owner", via: "apiKey" },
    ] as const) {
      const other = await server.member({ ...seat, teamId: owner.teamId });
      await expect(other.call(acceptReviewContract, all)).rejects.toMatchObject({ status: 403 });
    }
  });

  test("a product is ordered in the site's own dollars, to be paid later", async () => {
    const { owner, key, accept } = await reviewed("groomer");
    await accept();
    const [{ productId }] = await owner.all(listProductsContract, key);
    const visitor = await server.visitor(key.agentId);
    const buyer = {
      name: "Sam Reed",
      userEmail: "sam@example.com",
      shippingAddress: "1 Lydiard Street, Ballarat",
    };
    const order = await visitor.call(orderProductContract, {
      ...key,
      ...buyer,
      productId,
      method: "payLater",
    });
    expect(order).toMatchObject({ total: 2200, currency: "AUD" });
  });

  test("a wrong address makes no agent, and a missing page is named", async () => {
    const { site, owner, review } = await reviewed("groomer", ({ missing }) =>
      missing.add("/uploads/MP-2025.pdf"),
    );
    expect(review.notices).toEqual([expect.stringMatching(/MP-2025.pdf was not read.*404/)]);
    await expect(owner.call(reviewSiteContract, { webUrl: `${site.url}/nope` })).rejects.toThrow(
      "404",
    );
    expect(await owner.all(listAgentsContract, {})).toHaveLength(1);
  });

  test("a sync offers a changed price once, even for what was renamed, and changes nothing itself", async () => {
    const { site, owner, key, all, accept, prices, sync, waiting, told } = await reviewed("barber");
    const corrections = [{ title: "Classic cut" }, { price: "25" }];
    await accept({ offers: all.offers.map((offer, at) => ({ ...offer, ...corrections[at] })) });
    const before = await prices();
    site.edits.set("£18.00", "£19.00").set("£9.50", "£10.50").set("£12.00", "£13.00");
    await sync();

    expect(await prices()).toEqual(before);
    expect(await told()).toMatchObject([
      { message: expect.stringContaining("Classic cut is £19.00 there, and you charge £18.00") },
    ]);
    const { changes } = await waiting();
    // The skin fade's £25 was the owner's own choice, and its page has not moved.
    expect(changes.map(({ title, quote }) => [title, quote])).toEqual([
      ["Classic cut", "Gents cut | 30 mins | £19.00"],
      ["Under 12s", "Under 12s | 20 mins | £13.00"],
      ["Beard oil 30ml", "Beard oil 30ml | £10.50"],
    ]);
    const typed = ["19", undefined, "10.50"];
    await owner.call(acceptReviewContract, {
      ...key,
      changes: changes.map(({ changeId }, at) => ({ changeId, price: typed[at] })),
    });
    expect(await prices()).toEqual({ ...before, "Classic cut": 1900, "Beard oil 30ml": 1050 });

    site.edits.set("March 2024", "May 2025");
    await sync();
    expect([(await waiting()).changes, (await told()).length]).toEqual([[], 1]);
  });

  test("a linked PDF is synced too, and a price that goes back withdraws its offer", async () => {
    const { site, accept, sync, waiting } = await reviewed("groomer");
    await accept();
    site.edits.set("$105", "$115");
    await sync();
    expect((await waiting()).changes).toMatchObject([
      { title: "Full groom: Medium dog", found: { minor: 11500, currency: "AUD" } },
    ]);
    site.edits.clear();
    await sync();
    expect((await waiting()).changes).toEqual([]);
  });

  test("any document can be reviewed, and a page saved again is held against what was made by hand", async () => {
    const { owner, agentId } = await server.business();
    await owner.call(createEventTypeContract, {
      agentId,
      title: "Dry cut",
      price: { minor: 3000, currency: "GBP" },
    });
    const save = (textContent: string, sourceUrl?: string) =>
      owner.call(addDocumentContract, { agentId, textContent, sourceUrl });
    const { documentId } = await save("Dry cut £30\nRestyle, 1 hour £55");
    await owner.call(reviewDocumentsContract, { agentId, documentId });
    for (const price of ["£30", "£32"])
      await save(`Dry cut ${price}`, "https://fern.example/prices");
    await server.settled();
    expect(await owner.call(getReviewContract, { agentId })).toMatchObject({
      review: { offers: [{ title: "Restyle", minutes: 60 }], alreadyOffered: ["Dry cut"] },
      changes: [{ title: "Dry cut", found: { minor: 3200 } }],
    });
  });
});

describe("with a language model", async () => {
  const models = await startModels();
  const server = useTestServer({ ...SETTINGS, ...models.settings, LOG_LEVEL: "error" });
  afterAll(models.stop);

  async function review(...script: Parameters<typeof models.will>) {
    const knows =
      "Cut £20\n\nShould you fancy a hot stone ritual, set aside 90 minutes and £65 and we will do the rest. Ask for Mei.";
    const { owner, agentId } = await server.business({ knows });
    models.will(...script);
    await owner.call(reviewDocumentsContract, { agentId });
    return {
      ...(await owner.call(getReviewContract, { agentId })).review,
      calls: await owner.all(listModelCallsContract, { agentId }),
    };
  }

  test("only what stands in the page is kept, and it starts unticked", async () => {
    const quote = "hot stone ritual, set aside 90 minutes and £65";
    const proposals = [
      { kind: "service", value: "hot stone", price: "60", quote },
      { kind: "service", value: "stone ritual", price: "6", quote: quote.slice(0, -1) },
      { kind: "service", value: "Facial", price: "65", quote },
      { kind: "service", value: "Perm", price: "80", quote: "Perm £80" },
      { kind: "phone", value: "0117 496 0123", quote: "Ask for Mei." },
      { kind: "service", value: "hot stone ritual", price: "65", quote },
      { kind: "person", value: "Mei", quote: "Ask for Mei." },
    ];
    const found = await review([
      `Here you go:\n${proposals.map((each) => JSON.stringify(each)).join("\n")}\n{broken}`,
    ]);
    expect(found).toMatchObject({
      offers: [
        { title: "Cut" },
        { title: "Hot stone ritual", price: "65.00", minutes: 90, doubt: expect.any(String) },
      ],
      staff: [{ name: "Mei" }],
      calls: [{ purpose: "review" }],
    });
    expect(found.phone).toBeUndefined();
  });

  test("when it fails, the rules' findings stand and the owner is told", async () => {
    expect(await review([{ status: 402 }])).toMatchObject({
      offers: [{ title: "Cut" }],
      notices: [expect.stringContaining("run out of funds")],
    });
  });
});

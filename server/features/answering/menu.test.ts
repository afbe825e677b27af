// What a business offers, asked about in general or in words that fit more than one thing.
import { expect, test } from "vitest";
import { createAgentContract } from "@/shared/contracts/agents/agents";
import { saveProductContracts } from "@/shared/contracts/catalog/products";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { openChat } from "@/tests/support/chat";
import { openSalon } from "@/tests/support/salon";
import { openBusiness } from "@/tests/support/talk";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer();

const pounds = (amount: number) => ({ minor: amount * 100, currency: "GBP" });
const askAnew = async (agentId: string, words: string) =>
  (await openChat(server, agentId)).ask(words);

test("a service with no way to pay goes to the team, and nothing is offered in its place", async () => {
  const { agentId, addService, saveClass, tom } = await openSalon(server);
  await addService("Colour", { price: pounds(60), staffIds: [tom] });
  await saveClass();
  await saveClass({
    title: "Pilates",
    price: pounds(9),
    weekly: [{ day: "Monday", startTime: "10:00" }],
  });

  for (const [words, title] of [
    ["colour with Tom", "Colour"],
    ["can I book a cut and colour on friday", "Colour"],
    ["who does colour?", "Colour"],
    ["when is pilates?", "Pilates"],
  ]) {
    const { content, cards } = await askAnew(agentId, words);
    expect(content).toContain(`${title} can't be booked here yet`);
    expect(cards).toEqual([{ kind: "lead" }]);
  }
  const chat = await openChat(server, agentId);
  expect((await chat.ask("how much is a colour?")).content).toBe("Colour costs £60.00.");
  expect((await chat.ask("can I book it on friday?")).content).toContain("Colour can't be booked");
  expect((await chat.ask("a cut on friday then")).cards).toMatchObject([{ kind: "times" }]);
});

test("words that fit two services are answered with those two", async () => {
  const { agentId, addService } = await openSalon(server);
  await addService("Beard trim (Barber)");
  await addService("Beard trim (Master barber)");
  expect((await askAnew(agentId, "I want to book a beard trim")).content).toMatch(
    /You can book Beard trim \W+Barber\W+ or Beard trim \W+Master barber\W+$/,
  );
});

test("the price list, what is on offer and a pack's terms come from live records", async () => {
  const { owner, agentId, addService, eventTypeId } = await openSalon(server);
  await addService("Colour", { price: pounds(60) });
  await owner.call(saveProductContracts.pack, {
    agentId,
    title: "Five cut pack",
    priceType: "paid",
    price: "100",
    currency: "GBP",
    credits: 5,
    validDays: 90,
    eventTypeIds: [eventTypeId],
  });
  for (const words of [
    "prices?",
    "what are your prices",
    "price list pls",
    "¿cuáles son tus precios?",
  ])
    expect((await askAnew(agentId, words)).content).toMatch(/Colour.*60[^]*pack.*100/);
  for (const words of ["what do you offer", "qué servicios ofreces"])
    expect((await askAnew(agentId, words)).content).toContain("Cut");
  expect((await askAnew(agentId, "how long is the pack valid?")).content).toContain("90 days");
});

test("a greeting in another language does not hide the live price behind a page's old one", async () => {
  const { agentId } = await openBusiness(server, {
    name: "Asesoría Vega",
    documents: { Precios: "Declaración de la renta (60 min): 75 €" },
    setUp: (business) =>
      business.owner.call(createEventTypeContract, {
        agentId: business.agentId,
        title: "Declaración de la renta",
        price: { minor: 8000, currency: "EUR" },
      }),
  });
  for (const words of ["hola, cuánto cuesta la renta?", "buenos días, precio de la renta?"])
    expect((await askAnew(agentId, words)).content).toMatch(/cuesta.*80/);
});

test("a booking that is moved to an hour stays on its day", async () => {
  const { agentId, book } = await openSalon(server);
  const chat = await openChat(server, agentId);
  await chat.ask("hello");
  await book("10:00", {}, chat.visitor);
  expect((await chat.ask("sorry can i move it to 11")).cards).toMatchObject([
    { kind: "bookings", wants: "move", date: "2027-03-05", time: "11:00" },
  ]);
});

test("an agent starts in the language of the text that it was made from", async () => {
  const owner = await server.member();
  const additionalDetails = "Soy asesora fiscal. Atiendo en el despacho o por videollamada.";
  const agent = await owner.call(createAgentContract, { name: "Vega", additionalDetails });
  expect(agent.language).toBe("es");
  const italian = await owner.call(createAgentContract, {
    name: "Bellini",
    additionalDetails:
      "Siamo uno studio di consulenza fiscale a Milano. Riceviamo su appuntamento dal lunedì al venerdì, anche per la dichiarazione dei redditi.",
  });
  expect(italian.language).toBe("en");
});

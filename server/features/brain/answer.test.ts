import { expect, test } from "vitest";
import { FITTED_PAGES, readBusinesses } from "@/tests/bench/answers/businesses";
import { examine, figuresOf } from "@/tests/bench/answers/score";
import { emptyBrain } from "@/tests/support/brain";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer();

const STUDIO = `# Harbour Pottery

## Opening hours

Monday to Saturday, 10am to 6pm. Sundays, 11am to 3pm.

## Parking

There is a free car park behind the studio, except on Sundays.

## Wheel class

Two hours at the potter's wheel for beginners, £45.

## Glazing workshop

Decorate a ready-made bowl and collect it a week later, £28.

## Vouchers

Gift vouchers are valid for a year.`;

async function brainOf(...documents: string[]) {
  const brain = await emptyBrain(server);
  for (const text of documents) await brain.add(text);
  return async (question: string, topic?: string) => (await brain.ask(question, topic)).answer;
}

test("on one-page businesses, 70% get the right section and 80% of the rest are declined", async () => {
  const outcomes = [];
  for (const business of readBusinesses(FITTED_PAGES)) {
    outcomes.push(...(await examine(server.platform(), business)));
  }
  const { right, declined } = figuresOf(outcomes);
  expect(right).toBeGreaterThanOrEqual(70);
  expect(declined).toBeGreaterThanOrEqual(80);
});

test("greetings and typos do not change the answer", async () => {
  const ask = await brainOf(STUDIO);
  expect(await ask("Hello there! I was wondering if you sell vouchers, thanks")).toContain(
    "a year",
  );
  expect(await ask("do you sell vuochers")).toContain("a year");
});

test("a follow-up is read with the question before it, and a new subject is not", async () => {
  const ask = await brainOf(STUDIO);
  expect(await ask("and on Sundays?", "What are your opening hours?")).toContain("11am");
  expect(await ask("and on Sundays?", "Is there a car park?")).toContain("except on Sundays");
  expect(await ask("How much is it?", "Tell me about the glazing workshop")).toContain("£28");
  expect(await ask("What about parking?", "What are your opening hours?")).toContain("car park");
  expect(await ask("and wifi?", "What are your opening hours?")).toContain("don't know");
});

test("between two close answers it asks which was meant, and then answers", async () => {
  const ask = await brainOf(
    "## North shop\n\nOpening hours are 9am to 5pm.\n\n## South shop\n\nOpening hours are 11am to 8pm.",
  );
  const question = "What are your opening hours?";
  expect((await ask(question)).split("\n").sort()).toEqual([
    "",
    "- North shop",
    "- South shop",
    "Which do you mean?",
  ]);
  expect(await ask("The south one", question)).toContain("8pm");
});

test.each([2, 6])("%i copies of a page answer as one does", async (copies) => {
  const ask = await brainOf(...Array<string>(copies).fill(STUDIO));
  expect(await ask("Where can I park?")).toContain("free car park");
  expect(await ask("Do you have wifi?")).toContain("don't know");
});

test("money off is a discount, for those whom it names", async () => {
  const ask = await brainOf(`${STUDIO}\n\n## Good to know\n\nStudents get 10% off on weekdays.`);
  for (const question of ["student discount?", "do you do student discount"])
    expect(await ask(question)).toContain("10% off");
  expect(await ask("any discount for pensioners?")).toBe("I don't know the answer to that.");
});

test("a wish that names only the trade gets no statement picked at random", async () => {
  const ask = await brainOf(
    "# Custom builds\n\nWe can build a bike to your measurements.",
    "# Delivery\n\nA bike is delivered within five days.",
    "# Warranty\n\nEvery bike has a warranty of two years.",
    "# Servicing\n\nBring your bike for a free service after six weeks.",
    "# Returns\n\nAn unused bike can be returned for 30 days.",
    "# Helmets\n\nWe sell helmets in all sizes.",
  );
  for (const wish of ["I want a bike", "we need bikes"])
    expect(await ask(wish)).toBe("I don't know the answer to that.");
  expect(await ask("I want a custom bike")).toContain("your measurements");
  expect(await ask("I need a helmet")).toContain("all sizes");
});

test("a brain of one sentence answers from it, and declines the rest", async () => {
  const ask = await brainOf("We are open Tuesday to Saturday, 10am to 6pm.");
  expect(await ask("When are you open?")).toContain("10am");
  expect(await ask("Can I bring my dog?")).toContain("don't know");
});

test.each([
  [
    "## 营业时间\n\n每天上午九点到下午六点。\n\n## 停车\n\n店后面有免费停车场。",
    "请问有停车场吗？",
    "免费",
    "可以带狗吗？",
  ],
  [
    "## 営業時間\n\n毎日九時から六時までです。\n\n## 駐車場\n\n店の裏に無料であります。",
    "駐車場はありますか",
    "無料",
    "犬を連れて行けますか",
  ],
  [
    "## Часы работы\n\nС девяти до шести.\n\n## Парковка\n\nБесплатно во дворе.",
    "Есть парковка?",
    "во дворе",
    "Можно прийти собакой?",
  ],
])("keywords work in any script: %#", async (page, question, fact, unknown) => {
  const ask = await brainOf(page);
  expect(await ask(question)).toContain(fact);
  expect(await ask(unknown)).toContain("don't know");
});

test("of a list of sentences, only the one that answers is given", async () => {
  const facts = [
    "Smoking is not allowed.",
    "Check-in is after 3pm.",
    "Dogs stay for free.",
    "We have a sauna.",
  ];
  const ask = await brainOf(`## Good to know\n\n${facts.map((fact) => `- ${fact}`).join("\n")}`);
  expect(await ask("Can I bring my dog when I visit?")).toBe("Dogs stay for free.");
});

test("a Saturday is in the weekend's column", async () => {
  const ask = await brainOf(
    "| | Weekday | Weekend |\n|---|---|---|\n| Green fee | £25 | £35 |\n| Buggy | £15 | £20 |",
  );
  expect(await ask("how much is a buggy on saturday")).toBe("**Buggy**: Weekend £20");
});

test("a long section is quoted from its start, within 900 characters", async () => {
  const details = "Wrap each returned piece in paper and fill the box. ".repeat(40);
  const ask = await brainOf(
    `${STUDIO}\n\n## Can I return a mug?\n\nYes, within 30 days. ${details}`,
  );
  const answer = await ask("Can I return a mug?");
  expect(answer).toContain("within 30 days");
  expect(answer.length).toBeLessThanOrEqual(900);
});

// What one team's heaviest work costs another team, against that team's time alone.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@/shared/client/client";
import { createAgentContract } from "@/shared/contracts/agents/agents";
import { addDocumentContract, listDocumentsContract } from "@/shared/contracts/brain";
import { bookContract } from "@/shared/contracts/scheduling/bookings";
import { scheduleContract } from "@/shared/contracts/scheduling/slots";
import { connectICalContract } from "@/shared/contracts/scheduling/calendars";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { uploadDocumentContract } from "@/shared/contracts/sources/files";
import { xlsx } from "@/tests/fixtures/files/files";
import { freePort } from "@/tests/support/installation";
import { installProduct } from "@/tests/support/product";
import { percentile, reportRatio, residentMb, timed } from "./measure";

const MOST_RATIO = 5;
const ROUNDS = 5;

const times = <Item>(count: number, make: (n: number) => Item) =>
  Array.from({ length: count }, (_, n) => make(n));

const stampOf = (instant: number) => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, "");

/** Half-minute events in the small hours of the coming year, which leave every slot free. */
function feedOf(count: number) {
  const midnight = new Date().setUTCHours(0, 0, 0, 0);
  const events = times(count, (n) => {
    const start = stampOf(midnight + (n % 365) * 86_400_000 + Math.floor(n / 365) * 60_000);
    return `BEGIN:VEVENT\r\nUID:${n}\r\nSUMMARY:Meeting ${n}\r\nDTSTART;TZID=Europe/London:${start.slice(0, -1)}\r\nDURATION:PT30S\r\nEND:VEVENT`;
  });
  return ["BEGIN:VCALENDAR", ...events, "END:VCALENDAR"].join("\r\n");
}

const feeds = { "/large": feedOf(10_000), "/small": feedOf(10) };
const feedPort = await freePort();
const publisher = createServer(({ url }, response) => response.end(feeds[url])).listen(
  feedPort,
  "127.0.0.1",
);
const product = await installProduct({ ALLOWED_PRIVATE_HOSTS: `127.0.0.1:${feedPort}` });

async function newTeam(email: string, feed: keyof typeof feeds) {
  const credentials = { token: await product.ask("api-key", email) };
  const api = createClient({ baseUrl: product.url, credentials });
  const { agentId } = await api.call(createAgentContract, { name: "Desk" });
  await api.call(createEventTypeContract, { agentId, title: "Call", meetingDuration: 15 });
  await api.call(connectICalContract, { url: `http://127.0.0.1:${feedPort}${feed}` });
  const { days } = await api.call(scheduleContract, { agentId, userTimezone: "UTC", days: 31 });
  const free = days
    .slice(3)
    .flatMap(({ date, slots }) => slots.map(({ startTime }) => ({ date, startTime })));
  let count = 0;

  const add = (textContent: string) => api.call(addDocumentContract, { agentId, textContent });
  async function indexed() {
    const isDone = async () =>
      (await api.all(listDocumentsContract, { agentId })).every(({ status }) => status === "ready");
    while (!(await isDone())) await sleep(20);
  }
  return {
    add,
    indexed,
    learn: (text: string) => add(text).then(indexed),
    upload: (file: File) => api.call(uploadDocumentContract, { agentId, file }),
    book: () =>
      api.call(bookContract, {
        ...free.pop(),
        agentId,
        userTimezone: "UTC",
        name: "Sam",
        userId: `sam${count++}@example.com`,
      }),
  };
}

/** Each round times the neighbour alone, and then once during the heavy work. */
async function compare(
  work: string,
  light: () => Promise<unknown>,
  heavy: () => Promise<unknown>,
  underWay: () => Promise<unknown>,
) {
  const [alone, beside]: number[][] = [[], []];
  await light();
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(1000);
    alone.push(await timed(light));
    await sleep(1000);
    let isOver = false;
    const running = heavy().finally(() => (isOver = true));
    await underWay();
    if (isOver) throw new Error(`${work}: the heavy work ended before the neighbour began.`);
    beside.push(await timed(light));
    await running;
  }
  reportRatio(`${work}, median`, percentile(beside, 0.5), percentile(alone, 0.5), MOST_RATIO);
  console.log(`       each round: ${beside.map((ms) => ms.toFixed(0)).join(", ")} ms`);
}

try {
  await product.start();
  const large = await newTeam("large@example.com", "/large");
  const small = await newTeam("small@example.com", "/small");

  const rows = times(400_000, (n) =>
    times(8, (column) => `Item ${(n * 7919 + column * 104_729).toString(36)}`),
  );
  const workbook = new File([xlsx([{ name: "Stock", rows }])], "stock.xlsx");
  const before = residentMb(product.pid());
  let highest = before;
  const watching = setInterval(() => (highest = Math.max(highest, residentMb(product.pid()))), 50);
  await compare(
    `A one-line upload behind a ${(workbook.size / 1e6).toFixed(0)} MB workbook`,
    () => small.upload(new File(["We open at nine."], "hours.txt")),
    () =>
      large.upload(workbook).then(
        () => Promise.reject(new Error("The workbook should be over the limit.")),
        ({ status, message }) => status === 413 || Promise.reject(new Error(message)),
      ),
    () => sleep(1000),
  ).finally(() => clearInterval(watching));
  console.log(
    `       memory: ${before.toFixed(0)} MB before, ${highest.toFixed(0)} MB at its highest`,
  );

  const notes = (n: number) =>
    times(
      5,
      (each) =>
        `## Topic ${n}.${each}\n\nWe glaze and fire piece ${each} of batch ${n} on Fridays.`,
    ).join("\n\n");
  let added: Promise<unknown> = Promise.resolve();
  await compare(
    "Indexing one line behind 60 documents",
    () => small.learn("We close at five."),
    () => (added = Promise.all(times(60, (n) => large.add(notes(n))))).then(large.indexed),
    () => added,
  );

  await compare(
    "A booking behind ten against a feed of 10,000 events",
    small.book,
    () => Promise.all(times(10, large.book)),
    () => sleep(20),
  );
} finally {
  await product.remove();
  publisher.close().closeAllConnections();
}

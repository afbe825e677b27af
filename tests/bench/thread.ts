// Opening and answering in a thread of 5,000 messages, against one of 50.
import { sql } from "drizzle-orm";
import { connectLive } from "@/shared/client/live";
import {
  getConversationContract,
  listMessagesContract,
  markReadContract,
  recentMessagesContract,
} from "@/shared/contracts/conversations/conversations";
import { listNotesContract } from "@/shared/contracts/conversations/inbox";
import { PARKING_QUESTION, POTTERY_TEXT } from "@/tests/fixtures/pottery";
import { openChat } from "@/tests/support/chat";
import { startTestServer, until } from "@/tests/support/test-server";
import { percentile, reportMedianRun, RUNS, timed } from "./measure";

const ROUNDS = 15;

/** A database each, or a scan of the whole table would slow both alike. */
async function threadOf(length: number) {
  const server = await startTestServer({ LIMIT_VISITOR_MESSAGES_PER_MINUTE: "10000" });
  const { db } = server.platform();
  const { owner, agentId } = await server.business({ knows: POTTERY_TEXT });
  const chat = await openChat(server, agentId);
  const { visitor, key, conversationId } = chat;
  await chat.ask(PARKING_QUESTION);

  /** Each answer would otherwise lengthen the short thread. */
  async function cutBack() {
    await server.settled();
    await db.execute(
      sql`delete from messages where conversation_id = ${conversationId} and seq > ${length}`,
    );
    await db.execute(
      sql`update conversations set last_seq = ${length} where id = ${conversationId}`,
    );
  }
  // That question and its answer, over and over.
  await db.execute(sql`
    insert into messages (conversation_id, seq, sender, content, sources, answers_seq, outcome, created_at)
    select conversation_id, seq + n, sender, content, sources, answers_seq + n, outcome, created_at
    from messages, generate_series(2, ${length - 2}::int, 2) n`);
  await cutBack();
  await db.execute("vacuum analyze");

  let onAnswer: (() => void) | undefined;
  let isConnected = false;
  const socket = connectLive(visitor, {
    onEvent: ({ name, payload }) =>
      name === "chatUpdated" && payload.sender === "agent" && onAnswer?.(),
    onState: ({ status }) => (isConnected = status === "connected"),
  });
  await until(() => isConnected);

  const works = {
    async "Opening it in the inbox"() {
      await Promise.all([
        owner.call(getConversationContract, key),
        owner.call(recentMessagesContract, key),
      ]);
      await Promise.all([
        owner.call(listNotesContract, key),
        owner.call(markReadContract, { ...key, seq: length }),
      ]);
    },
    async "Opening it as the visitor"() {
      await visitor.call(recentMessagesContract, key);
      // Once the socket has connected.
      await visitor.all(listMessagesContract, { ...key, after: length });
    },
    async "An answer in it"() {
      const answered = new Promise<void>((resolve) => (onAnswer = resolve));
      const { seq } = await chat.say(PARKING_QUESTION);
      await Promise.all([answered, visitor.all(listMessagesContract, { ...key, after: seq })]);
    },
  };
  return { works, cutBack, stop: () => (socket.close(), server.stop()) };
}

const [long, short] = [await threadOf(5000), await threadOf(50)];

/** They take turns, so that a busy moment on the machine slows each alike. */
async function run(work: keyof typeof long.works): Promise<[number, number]> {
  const [longTimes, shortTimes]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    longTimes.push(await timed(long.works[work]));
    await long.cutBack();
    shortTimes.push(await timed(short.works[work]));
    await short.cutBack();
  }
  return [percentile(longTimes, 0.5), percentile(shortTimes, 0.5)];
}

for (const work of Object.keys(long.works) as (keyof typeof long.works)[]) {
  const runs: [number, number][] = [];
  while (runs.length < RUNS) runs.push(await run(work));
  reportMedianRun(`${work}, at 5,000 messages against 50`, runs, 2);
}
await long.stop();
await short.stop();

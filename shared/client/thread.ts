import type { Message } from "@/shared/contracts/conversations/conversations";

/** Messages arrive by socket, by refetch and as replies to sends, in any order and more than once. */
export function mergeMessages(held: Message[], arrived: Message[]) {
  const bySeq = new Map([...arrived, ...held].map((message) => [message.seq, message]));
  return bySeq.size === held.length ? held : [...bySeq.values()].sort((a, b) => a.seq - b.seq);
}

/** The `seq` to read on from: the last one before any gap. What precedes the first is no gap. */
export function completeUpTo(messages: Message[]) {
  const first = messages[0]?.seq ?? 1;
  const gap = messages.findIndex((message, index) => message.seq !== first + index);
  return first - 1 + (gap < 0 ? messages.length : gap);
}

/** A thread opens at its latest messages, and the rest are read on request. */
export const hasEarlier = (messages: Message[]) => (messages[0]?.seq ?? 1) > 1;

/** `wasHeld` is the server's word from when the thread was opened, for one whose notices are further back. */
export function isHeldByPerson({ messages, wasHeld }: { messages: Message[]; wasHeld?: boolean }) {
  const last = messages.findLast(({ notice }) => notice && notice !== "contact_left");
  return last ? last.notice === "taken_over" : !!wasHeld;
}

import fc from "fast-check";
import { expect, test } from "vitest";
import type { Message } from "@/shared/contracts/conversations/conversations";
import { completeUpTo, isHeldByPerson, mergeMessages } from "./thread";

const thread = (...seqs: number[]) => seqs.map((seq) => ({ seq }) as Message);

test("whatever arrived, in whatever order, reading on completes the thread from the first that is held", () => {
  const whole = thread(1, 2, 3, 4, 5, 6, 7, 8);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...whole)), (arrivals) => {
      const held = arrivals.reduce(
        (messages: Message[], message) => mergeMessages(messages, [message]),
        [],
      );
      expect(mergeMessages(held, whole.slice(completeUpTo(held)))).toEqual(
        whole.filter(({ seq }) => seq >= (held[0]?.seq ?? 1)),
      );
    }),
  );
});

test("reading goes on from before a gap", () => {
  expect(completeUpTo(thread(1, 2, 4, 5))).toBe(2);
  expect(completeUpTo(thread(51, 52, 54))).toBe(52);
  expect(completeUpTo([])).toBe(0);
});

test("a person holds a thread that they took over before its loaded part, until a notice says otherwise", () => {
  const messages = [...thread(51), { seq: 52, notice: "contact_left" } as Message];
  expect(isHeldByPerson({ messages, wasHeld: true })).toBe(true);
  expect(isHeldByPerson({ messages, wasHeld: false })).toBe(false);
  messages.push({ seq: 53, notice: "handed_back" } as Message);
  expect(isHeldByPerson({ messages, wasHeld: true })).toBe(false);
});

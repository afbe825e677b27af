import { z } from "zod";

/** Something to act on, under a message. A card holds ids, and reads live records when shown. */
export const cardSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("lead") }),
  /** Picking one sends it as the visitor's message. Each of these cards replaces the one before. */
  z.object({ kind: z.literal("choices"), choices: z.array(z.string()) }),
  z.object({
    kind: z.literal("times"),
    eventTypeId: z.uuid().optional(),
    /** As the visitor put it: "friday", "next week friday", "tomorrow" or "14-MAR". */
    day: z.string().optional(),
  }),
  z.object({ kind: z.literal("products"), productIds: z.array(z.uuid()) }),
  z.object({ kind: z.literal("order"), orderId: z.uuid() }),
]);
export type Card = z.output<typeof cardSchema>;

import { z } from "zod";

/** Something to act on, under a message. A card holds ids, and reads live records when shown. */
export const cardSchema = z.discriminatedUnion("kind", [z.object({ kind: z.literal("lead") })]);
export type Card = z.output<typeof cardSchema>;

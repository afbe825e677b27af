import { z } from "zod";
import { updating } from "./agents/setup";
import { sourceSchema } from "./brain";
import { defineContract, defineListContract } from "./contract";
import { cardSchema } from "./conversations/cards";
import { id, instant, ofAgent, orBlank, timeZone } from "./fields";

declare module "./live" {
  interface LiveEvents {
    /** A call to a model was recorded. */
    modelCalled: { agentId: string };
  }
}

const modelEntrySchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  /** The provider's id for it. */
  details: z.string().nullable(),
  modelOperator: z.string(),
  creditsCost: z.number(),
  /** Null when it is available here. Otherwise the setting that turns it on. */
  needs: z.string().nullable(),
});
export type ModelEntry = z.output<typeof modelEntrySchema>;

export const listModelsContract = defineContract({
  method: "GET",
  path: "agent/getModels",
  access: "member",
  summary: "The models, their credits, which are available, and which writes this agent's replies",
  input: ofAgent,
  output: z.object({
    models: z.array(modelEntrySchema),
    inUse: z.string(),
    /** This month's, for the team. Null when no plan limits them. */
    creditsLeft: z.number().nullable(),
  }),
});

const purposeSchema = z.enum(["reply", "test", "check", "prompts", "review"]);
export type Purpose = z.output<typeof purposeSchema>;

export const listModelCallsContract = defineListContract({
  path: "agent/getModelCalls",
  access: "member",
  summary: "Each call to a model, with its credits and tokens",
  input: ofAgent,
  row: z.object({
    callId: id,
    purpose: purposeSchema,
    conversationId: id.nullable(),
    /** The visitor's message that it answered. */
    answersSeq: z.number().nullable(),
    model: z.string(),
    credits: z.number(),
    /** Null when the provider did not say, as when a call is cut short. */
    inputTokens: z.number().nullable(),
    outputTokens: z.number().nullable(),
    /** Why its text was not used. */
    setback: z.string().nullable(),
    createdDate: instant,
  }),
});

const said = z.string().trim().min(1, "Ask a question.").max(4000);

export const TEST_CHAT_HISTORY = 20;

export const testChatContract = defineContract({
  method: "POST",
  path: "chat/test",
  access: "member",
  summary:
    "What a visitor would be told, and from which passages. It makes no chat, lead or notification",
  input: z.object({
    agentId: id,
    question: said,
    userTimezone: orBlank(timeZone),
    history: z
      .array(z.object({ sender: z.enum(["visitor", "agent"]), content: z.string().max(8000) }))
      .max(TEST_CHAT_HISTORY)
      .default([]),
  }),
  output: z.object({
    content: z.string(),
    isDeclined: z.boolean(),
    /** The passages that the reply rests on. */
    sources: z.array(sourceSchema),
    /** The nearest of the others. */
    considered: z.array(sourceSchema),
    cards: z.array(cardSchema),
    /** Why the built-in answerer stood in for the model. */
    setback: z.string().nullable(),
  }),
});
export type TestReply = z.output<typeof testChatContract.output>;

export const updateModelContract = defineContract({
  ...updating,
  path: "agent/updateAgentModel",
  summary: "Choose an entry of `agent/getModels`. The Gemini 2.5 ids stand for their tiers",
  input: z.object({ agentId: id, model: z.string().trim().max(100) }),
  example: { model: "built-in" },
});

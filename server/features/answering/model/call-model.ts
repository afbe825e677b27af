import { randomUUID } from "node:crypto";
import type { AgentRow } from "@/server/features/agents/tables";
import { creditsLeft, spendCredits } from "@/server/features/plans/credits";
import { rooms } from "@/server/platform/live/live";
import type { Platform } from "@/server/platform/platform";
import { isWithinRate } from "@/server/platform/rate-limits/rate-limit";
import type { Purpose } from "@/shared/contracts/models";
import { answeringSettings } from "../settings";
import { modelCalls } from "../tables";
import type { Model } from "./catalogue";
import { Setback } from "./setback";
import { streamText, type Task, type Usage } from "./stream-text";

export interface Occasion {
  purpose: Purpose;
  conversationId?: string;
  answersSeq?: number;
}

interface ModelCall<Result> {
  agent: AgentRow;
  model: Model;
  occasion: Occasion;
  task: Task;
  /** Makes the result from the model's text, or throws a `Setback`. */
  read: (text: AsyncIterable<string>) => Promise<Result>;
}

async function findRefusal({ db, config, now }: Platform, agent: AgentRow, model: Model) {
  if ((await creditsLeft(db, config, agent.teamId, now())) < model.creditsCost)
    return new Setback("no_credits");
  const limit = config.of(answeringSettings).LIMIT_DAILY_MODEL_REPLIES;
  const rate = { of: "model replies", by: agent.id, limit, period: "a day" } as const;
  return (await isWithinRate(db, now(), rate)) ? undefined : new Setback("daily_limit");
}

/** Every call to a model: within the limits, recorded, and charged only if its text is usable. */
export async function callModel<Result>(
  platform: Platform,
  { agent, model, occasion, task, read }: ModelCall<Result>,
): Promise<Result | Setback> {
  const refusal = await findRefusal(platform, agent, model);
  if (refusal) return refusal;

  const usage: Usage = { model: model.details ?? model.id };
  const result = await read(streamText(platform, model, task, usage)).catch((error: unknown) => {
    if (error instanceof Setback) return error;
    throw error;
  });

  await platform.transact(async (tx) => {
    const id = randomUUID();
    const setback = result instanceof Setback ? result.message : null;
    const charge = { teamId: agent.teamId, reference: `model:${id}`, credits: model.creditsCost };
    // Replies written at once may all have counted on the last credit. The later ones are free.
    const credits = !setback && (await spendCredits(tx, charge)) ? charge.credits : 0;
    await tx.insert(modelCalls).values({
      ...occasion,
      ...usage,
      id,
      agentId: agent.id,
      credits,
      setback,
      createdAt: tx.now,
    });
    tx.tell(rooms.team(agent.teamId), "modelCalled", { agentId: agent.id });
  });
  return result;
}

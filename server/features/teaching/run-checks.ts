import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { and, eq, lt } from "drizzle-orm";
import { teamNotice } from "@/server/features/agents/events";
import { findAgent } from "@/server/features/agents/find-agent";
import { answerFromBrain } from "@/server/features/brain/answer";
import { settledRevision } from "@/server/features/brain/change-brain";
import { brainSettled } from "@/server/features/brain/events";
import { defineJob, type Job, listenTo } from "@/server/platform/jobs/job";
import type { Tx } from "@/server/platform/platform";
import type { BrainAnswer } from "@/shared/contracts/brain";
import { plainText } from "@/shared/light-markdown";
import { announce } from "./announce";
import { type CheckRow, checks } from "./tables";

const CHECKS_PER_JOB = 20;

const comparable = (text: string) => plainText(text).toLowerCase().replace(/\s+/g, " ");

function passes({ expects, mustSay }: CheckRow, { answered, answer, sources }: BrainAnswer) {
  if (expects === "decline") return !answered;
  // With two sources it asked which was meant, and that is not yet an answer.
  return sources.length === 1 && comparable(answer).includes(comparable(mustSay ?? ""));
}

async function recordResult(tx: Tx, check: CheckRow, result: BrainAnswer, revision: number) {
  const { answer: after } = result;
  const isPassing = passes(check, result);
  await tx
    .update(checks)
    .set({
      status: isPassing ? "passing" : "failing",
      after,
      ranAtRevision: revision,
      ...(isPassing && { before: after }),
    })
    .where(eq(checks.id, check.id));

  if (isPassing || check.status !== "passing") return;
  await tx.record(teamNotice, {
    agentId: check.agentId,
    type: "check",
    key: `checks:${revision}`,
    title: "A saved check stopped passing",
    message: "A change to the brain changed an answer. See it before and after.",
  });
}

/** Runs a few of the checks that are behind the brain, and queues the rest. */
export const runChecksJob: Job<{ agentId: string }> = defineJob({
  name: "teaching.run-checks",
  lane: "indexing",
  async run(platform, { agentId }) {
    // While a document is being read there is nothing to judge. Its end brings another run.
    const revision = await settledRevision(platform.db, agentId);
    if (revision === undefined) return;
    const due = await platform.db
      .select()
      .from(checks)
      .where(and(eq(checks.agentId, agentId), lt(checks.ranAtRevision, revision)))
      .limit(CHECKS_PER_JOB);
    if (due.length === 0) return;

    const results: [CheckRow, BrainAnswer][] = [];
    for (const check of due) {
      results.push([check, await answerFromBrain(platform, agentId, check.question)]);
      await yieldToEventLoop();
    }

    await platform.transact(async (tx) => {
      const agent = await findAgent(tx, agentId);
      if (!agent || (await settledRevision(tx, agentId)) !== revision) return;
      for (const [check, result] of results) await recordResult(tx, check, result, revision);
      if (due.length === CHECKS_PER_JOB) await tx.enqueue(runChecksJob, { agentId });
      announce(tx, agent);
    });
  },
});

export const rerunChecks = listenTo(brainSettled, {
  ...runChecksJob,
  name: "teaching.rerun-checks",
});

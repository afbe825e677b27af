import { eq } from "drizzle-orm";
import { onTestFinished } from "vitest";
import { accounts } from "@/server/features/accounts/tables";
import { setPlan } from "@/server/features/plans/check-plan";
import { saveSettings } from "@/server/platform/config/saved-settings";
import type { TestServer } from "./test-server";

/** Turns billing on until the test ends, with this team on that plan. */
export async function putOnPlan(server: TestServer, teamId: string, planId: string) {
  await saveSettings(server.platform(), { BILLING: "on" });
  onTestFinished(() => saveSettings(server.platform(), { BILLING: "" }));
  await server.platform().transact(async (tx) => {
    // A server's first account is its operator, whom the free plan would not limit.
    await tx.update(accounts).set({ isOperator: false }).where(eq(accounts.personalTeamId, teamId));
    await setPlan(tx, teamId, planId);
  });
}

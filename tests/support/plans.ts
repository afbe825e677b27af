import { onTestFinished } from "vitest";
import { setPlan } from "@/server/features/plans/check-plan";
import { saveSettings } from "@/server/platform/config/saved-settings";
import type { TestServer } from "./test-server";

/** Turns billing on until the test ends, with this team on that plan. */
export async function putOnPlan(server: TestServer, teamId: string, planId: string) {
  await saveSettings(server.platform(), { BILLING: "on" });
  onTestFinished(() => saveSettings(server.platform(), { BILLING: "" }));
  await server.platform().transact((tx) => setPlan(tx, teamId, planId));
}

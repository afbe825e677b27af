// A tool does its work through the calls that the dashboard and the chat page make.
import { authenticate } from "@/server/features/accounts/tokens";
import { agentRoutes } from "@/server/features/agents/routes";
import { brainRoutes } from "@/server/features/brain/routes";
import catalog from "@/server/features/catalog/feature";
import { inboxRoutes } from "@/server/features/conversations/inbox/routes";
import { conversationRoutes } from "@/server/features/conversations/routes";
import { leadRoutes } from "@/server/features/leads/routes";
import { buyerRoutes } from "@/server/features/orders/routes";
import { returnLink } from "@/server/features/publishing/visitor-link";
import scheduling from "@/server/features/scheduling/feature";
import { teachingRoutes } from "@/server/features/teaching/routes";
import type { Actor } from "@/server/platform/actor";
import { invoke } from "@/server/platform/calls/invoke";
import type { CallSource, Route } from "@/server/platform/calls/route";
import type { Platform } from "@/server/platform/platform";
import { startVisitContract } from "@/shared/contracts/agents/agents";
import type { Contract } from "@/shared/contracts/contract";
import type { z } from "zod";
import { badHandle, openHandle, sealHandle } from "../handles";

/** How the team tells these leads from others. */
const CAMPAIGN = { utm_source: "ai-assistant", utm_medium: "mcp" };

const ROUTES: Route[] = [
  agentRoutes,
  brainRoutes,
  buyerRoutes,
  catalog.routes ?? [],
  conversationRoutes,
  inboxRoutes,
  leadRoutes,
  scheduling.routes ?? [],
  teachingRoutes,
].flat();

export function routeOf<C extends Contract>(contract: C) {
  const found = ROUTES.find((route) => route.contract === contract);
  if (!found) throw new Error(`No route serves ${contract.path}.`);
  return found as Route<C>;
}

/** A call to one of a visitor's tools. */
export type ToolCall = Platform & CallSource & { input: { agentId: string } };

export async function callAs<C extends Contract>(
  call: ToolCall,
  actor: Actor | null,
  contract: C,
  input: z.input<C["input"]>,
) {
  const source = { ip: call.ip, hostname: call.hostname };
  return (await invoke(routeOf(contract), actor, input, { platform: call, source })).result;
}

/** Makes links to the agent's pages, at its own domain if the assistant came by that. */
export async function linksFor(call: ToolCall) {
  const home = await returnLink(call, call.hostname, call.input.agentId, "/");
  return (path: string) => new URL(path, home).href;
}

/** The assistant is an ordinary visitor with one chat. Its token stays sealed inside the handle. */
export async function openVisit(call: ToolCall, handle?: string) {
  const { agentId } = call.input;
  const token = handle
    ? openHandle(call, "conversation", handle)
    : (await callAs(call, null, startVisitContract, { agentId, utm: CAMPAIGN })).token;
  const visitor = await authenticate(call, token);
  if (visitor?.kind !== "visitor" || visitor.agentId !== agentId) throw badHandle("conversation");
  return {
    visitor,
    conversationId: visitor.visitorId,
    handle: sealHandle(call, "conversation", token),
  };
}
export type Visit = Awaited<ReturnType<typeof openVisit>>;

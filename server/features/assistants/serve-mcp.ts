// The only file that loads the SDK. Each request gets a server of its own, so nothing is kept between them.
import { randomUUID } from "node:crypto";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { type CallToolResult, createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { version } from "@/package.json";
import { MEGABYTE } from "@/server/platform/config/config";
import { diskFull, isDiskTooFull } from "@/server/platform/disk";
import { toFailure } from "@/server/platform/http/failure";
import { toSchema } from "@/server/platform/http/openapi";
import type { Platform } from "@/server/platform/platform";
import type { Contract } from "@/shared/contracts/contract";
import { messageOf } from "@/shared/contracts/errors";
import type { Endpoint, Tool } from "./tool";

/** Describes a value and leaves checking it to `invoke`, whose refusals say how to mend it. */
function describedBy(schema: z.ZodType, io: "input" | "output") {
  // A format's own pattern is long, and would cost a model tokens in every turn.
  const text = JSON.stringify(toSchema(schema, io), (_key, value: { format?: unknown } | null) =>
    typeof value?.format === "string" ? { ...value, pattern: undefined } : value,
  );
  const read = () => JSON.parse(text) as Record<string, unknown>;
  return {
    "~standard": {
      version: 1 as const,
      vendor: "ai-frontdesk",
      validate: (value: unknown) => ({ value }),
      jsonSchema: { input: read, output: read },
    },
  };
}

/** A structured result is an object, so anything else goes under `result`, as it does in the API. */
const isWrapped = ({ output }: Contract) => !(output instanceof z.ZodObject);

function describe({ name, route: { contract }, effect, givenField, newIdField, ...tool }: Tool) {
  const fields = Object.entries<z.ZodType>(contract.input.shape)
    .filter(([field]) => field !== givenField)
    .map(([field, schema]) => [field, field === newIdField ? schema.optional() : schema] as const);
  const output = isWrapped(contract)
    ? z.object({
        result: contract.output,
        ...(contract.isList && { nextCursor: z.string().optional() }),
      })
    : contract.output;
  return {
    title: name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase()),
    description: tool.description ?? contract.summary,
    inputSchema: describedBy(z.object(Object.fromEntries(fields)), "input"),
    outputSchema: describedBy(output, "output"),
    annotations: {
      readOnlyHint: effect === "reads",
      destructiveHint: effect === "changes",
      idempotentHint: effect === "reads",
      openWorldHint: !!tool.reachesPeople,
    },
  };
}

const descriptions = new WeakMap<Tool, ReturnType<typeof describe>>();

const asText = (value: object) => [{ type: "text" as const, text: JSON.stringify(value) }];

async function runTool(
  { config, log }: Platform,
  endpoint: Endpoint,
  { name, route, effect, newIdField }: Tool,
  given: unknown,
): Promise<CallToolResult> {
  try {
    if (effect !== "reads" && isDiskTooFull(config)) throw diskFull();
    const input = { ...(newIdField && { [newIdField]: randomUUID() }), ...(given as object) };
    const answer = await endpoint.run(route, input);
    const structured = (isWrapped(route.contract) ? answer : answer.result) as Record<
      string,
      unknown
    >;
    return { content: asText(structured), structuredContent: structured };
  } catch (err) {
    const { status, code, result, field } = toFailure(err as Error, endpoint.mostBytes / MEGABYTE);
    if (status >= 500) log.error({ err, tool: name }, "An assistant's call failed");
    return { isError: true, content: asText({ code, message: result, field }) };
  }
}

function openServer(platform: Platform, endpoint: Endpoint) {
  const { name, title, instructions, tools } = endpoint;
  const server = new McpServer(
    { name, title, version },
    { instructions, capabilities: { tools: { listChanged: false } } },
  );
  for (const tool of tools) {
    const description = descriptions.get(tool) ?? describe(tool);
    descriptions.set(tool, description);
    server.registerTool(tool.name, description, (given) =>
      runTool(platform, endpoint, tool, given),
    );
  }
  return server;
}

export async function serveMcp(
  platform: Platform,
  endpoint: Endpoint,
  request: FastifyRequest,
  reply: FastifyReply,
) {
  const options = {
    maxRequestBodySize: endpoint.mostBytes,
    onerror: (error: Error) =>
      platform.log.debug({ reason: messageOf(error) }, "An MCP request was refused"),
  };
  const handler = createMcpHandler(() => openServer(platform, endpoint), options);
  void reply.hijack();
  reply.raw.setHeader("Cache-Control", "no-store");
  await toNodeHandler(handler, options)(request.raw, reply.raw).finally(handler.close);
}

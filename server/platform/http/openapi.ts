import { z } from "zod";
import { version } from "@/package.json";
import type { Contract } from "@/shared/contracts/contract";

const failureSchema = z.object({
  error: z.literal(true),
  result: z.string(),
  code: z.string(),
  field: z.string().optional(),
});

export function toSchema(schema: z.ZodType, io: "input" | "output") {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
  });
  return described;
}

const json = (schema: object, example?: object) => ({ "application/json": { schema, example } });

function describeInput({ method, input, example, files }: Contract) {
  const schema = toSchema(input, "input");
  if (files)
    return { requestBody: { required: true, content: { "multipart/form-data": { schema } } } };
  if (method === "POST") return { requestBody: { required: true, content: json(schema, example) } };
  return {
    parameters: Object.entries(schema.properties ?? {}).map(([name, field]) => ({
      name,
      in: "query",
      required: schema.required?.includes(name) ?? false,
      schema: field,
    })),
  };
}

function describeCall(contract: Contract) {
  const success = z.object({
    error: z.literal(false),
    result: contract.output,
    ...(contract.isList && { nextCursor: z.string().optional() }),
  });
  const needs = contract.needsDashboardSession ? ", in a dashboard session" : "";
  return {
    summary: contract.summary,
    description: `Access: ${contract.access}${needs}.`,
    tags: contract.path.split("/", 1),
    security: contract.access === "public" ? [] : [{ apiKey: [] }],
    ...describeInput(contract),
    responses: {
      200: { description: "Success", content: json(toSchema(success, "output")) },
      default: { $ref: "#/components/responses/Failure" },
    },
  };
}

/** The OpenAPI document, as a caller with an API key sees the calls: without the envelope. */
export function describeApi(contracts: Contract[], publicUrl: string) {
  const paths: Record<string, Record<string, object>> = {};
  for (const contract of contracts) {
    (paths[`/api/${contract.path}`] ??= {})[contract.method.toLowerCase()] = describeCall(contract);
  }
  return {
    openapi: "3.1.0",
    info: { title: "AI FrontDesk", version },
    servers: [{ url: publicUrl }],
    paths,
    components: {
      securitySchemes: { apiKey: { type: "http", scheme: "bearer" } },
      responses: {
        Failure: { description: "A refusal", content: json(toSchema(failureSchema, "output")) },
      },
    },
  };
}

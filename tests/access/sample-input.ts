import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Contract } from "@/shared/contracts/contract";

type Schema = z.core.JSONSchema.JSONSchema;

const PLANTED_TEXT = "planted-by-an-outsider";

function sampleOf(given: Schema | boolean | undefined): unknown {
  const schema = typeof given === "object" ? given : {};
  const [option] = schema.anyOf ?? schema.oneOf ?? [];
  if (option) return sampleOf(option);
  if (Array.isArray(schema.type)) return sampleOf({ ...schema, type: schema.type[0] });
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return schema.enum[0];
  if (schema.format === "binary") return new File([PLANTED_TEXT], "planted.txt");
  if (schema.type === "boolean") return false;
  if (schema.type === "number" || schema.type === "integer")
    return Math.max(1, Number(schema.minimum ?? 1));
  if (schema.type === "array")
    return Array.from({ length: schema.minItems ?? 0 }, () => sampleOf(schema.items as Schema));
  if (schema.type === "object") {
    return Object.fromEntries(
      (schema.required ?? []).map((name) => [name, sampleOf(schema.properties?.[name])]),
    );
  }
  return schema.format === "uuid" ? randomUUID() : PLANTED_TEXT.padEnd(schema.minLength ?? 0, "x");
}

/** A valid input for a contract, naming each of `things` that the contract has a field for. */
export function sampleInput({ input, example }: Contract, things: Record<string, string>) {
  const named = Object.fromEntries(Object.entries(things).filter(([name]) => name in input.shape));
  const sample = sampleOf(z.toJSONSchema(input, { io: "input", unrepresentable: "any" })) as object;
  return { ...sample, ...example, ...named };
}

import { z } from "zod";

export type Environment = Record<string, string | undefined>;

/** A fault that the operator can mend. The command prints it without a stack. */
export class SetupError extends Error {}

/** Reads a group of settings, naming each one that is bad. An empty value counts as unset. */
export function parseSettings<Schema extends z.ZodType>(schema: Schema, env: Environment) {
  const given = Object.entries(env).filter(([, value]) => value?.trim());
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`);
  throw new SetupError(`Bad setting ${faults.join("\nBad setting ")}`);
}

export const wholeNumber = (fallback: number) =>
  z.coerce.number("must be a number").int().positive().default(fallback);

export const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http(s) address" });

export const commaList = <Item extends z.ZodType<string, string>>(item: Item) =>
  z
    .string()
    .transform((text) => text.split(",").flatMap((part) => part.trim() || []))
    .pipe(z.array(item))
    .default([]);

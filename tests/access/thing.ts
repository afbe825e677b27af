import type { TestServer } from "@/tests/support/test-server";

type Business = Awaited<ReturnType<TestServer["business"]>>;

/**
 * Makes a feature's records for a business, with `secret` in their private fields. Returns their
 * ids under the names that calls take them by.
 */
export type MakeThings = (
  given: Business & { server: TestServer; secret: string },
) => Promise<Record<string, string>>;

/** Gives a business one of every kind of record. */
export async function makeAllThings(given: Parameters<MakeThings>[0]) {
  const makers = import.meta.glob<MakeThings>("./things/*.ts", { eager: true, import: "default" });
  const things: Record<string, string> = {};
  for (const make of Object.values(makers)) Object.assign(things, await make(given));
  return things;
}

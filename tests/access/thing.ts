import type { TestServer } from "@/tests/support/test-server";

type Business = Awaited<ReturnType<TestServer["business"]>>;

/**
 * Makes a feature's records for a business, with `secret` in their private fields. Returns their
 * ids under the names that calls take them by.
 */
export type MakeThings = (
  given: Business & { server: TestServer; secret: string },
) => Promise<Record<string, string>>;

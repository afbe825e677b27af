export type Method = "GET" | "POST" | "DELETE";

/** All that a client needs of a contract. */
export interface Endpoint<Input = unknown, Output = unknown> {
  method: Method;
  path: string;
  /** Never set: it carries the types. */
  types?: { input: Input; output: Output };
}

export interface Page<Row> {
  rows: Row[];
  nextCursor?: string;
}

/**
 * Names a contract through its type alone, so that a light page can make the call without
 * loading zod. The compiler still holds the method and path to the contract's.
 */
export function endpoint<C extends Endpoint>(
  method: C["method"],
  path: C["path"],
): Endpoint<NonNullable<C["types"]>["input"], NonNullable<C["types"]>["output"]> {
  return { method, path };
}

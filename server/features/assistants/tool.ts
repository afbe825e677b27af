import type { Route } from "@/server/platform/calls/route";

/** `adds` loses nothing that was there. `changes` replaces or removes something. */
export type Effect = "reads" | "adds" | "changes";

/** A call, as an assistant is offered it. Its schemas are the contract's. */
export interface Tool {
  name: string;
  route: Route;
  effect: Effect;
  /** In place of the contract's summary. */
  description?: string;
  /** It may send a message or a mail to someone outside the team. */
  reachesPeople?: boolean;
  /** A field that the endpoint fills in, and that the assistant is not shown. */
  givenField?: string;
  /** An id that the call wants its caller to make. One is made if the assistant gives none. */
  newIdField?: string;
}

/** What one caller is served. */
export interface Endpoint {
  name: string;
  title: string;
  instructions: string;
  tools: Tool[];
  mostBytes: number;
  run: (route: Route, input: object) => Promise<{ result: unknown; nextCursor?: string }>;
}

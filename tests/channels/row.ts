import type { Client } from "@/shared/client/client";

/** One message, as it shows on the customer's phone. */
export interface Received {
  text: string;
  /** The labels of its buttons. */
  buttons?: string[];
}

export interface Customer {
  /** What they answer if the agent asks for it. */
  email: string;
  /** Resolves once the provider has handed it over, or holds it for a server that is down. */
  write(text: string): unknown;
  /** Taps a button of the latest message. A channel without buttons needs none. */
  tap?(label: string): unknown;
  inbox(): Received[] | Promise<Received[]>;
  /** The provider delivers again all that it ever has, the newest first. */
  repeatAll(): unknown;
  /** While it is down, the provider refuses what is sent to it, as it does in an outage. */
  setDown(isDown: boolean): unknown;
}

/** A row of the table in `same-conversation.test.ts`. Each file in `rows/` exports one by default. */
export type Row = () => Promise<{
  /** The server's settings that point it at the stand-in. `ALLOWED_PRIVATE_HOSTS` are joined. */
  env: Record<string, string>;
  /** Connects an account on which the agent answers by itself, and gives someone who writes to it. */
  connect(owner: Client, agentId: string): Promise<Customer>;
  close(): unknown;
}>;

// A mail's id comes back in its reply. Only its recipient has seen it, so it proves who replied.
import { isSameSecret, type Secrets } from "../secrets";

/** The agent is part of it, since an owner sees the ids of their own mail to anyone. */
export interface Addressee {
  agentId: string;
  address: string;
}

const markOf = (secrets: Secrets, { agentId, address }: Addressee, name: string) =>
  secrets.markOf(`mail ${agentId} ${address} ${name}`);

/** `name` is unique to the mail, and has only letters, digits and hyphens. */
export const messageIdFor = (secrets: Secrets, to: Addressee, name: string, domain: string) =>
  `<${name}.${markOf(secrets, to, name)}@${domain}>`;

export function wasSentTo(secrets: Secrets, to: Addressee, messageId: string) {
  const [, name, mark] = /^<([\w-]+)\.(\w+)@/.exec(messageId) ?? [];
  return !!name && !!mark && isSameSecret(mark, markOf(secrets, to, name));
}

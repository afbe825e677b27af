/** Marks mail to someone as one agent's visitor, so that erasing them leaves other agents' mail. */
export const aboutVisitor = (agentId: string, email: string) => `${agentId} ${email}`;

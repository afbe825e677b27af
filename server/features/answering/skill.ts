import type { Reply, Turn } from "./turn";

/** Something that the agent can do besides quoting its brain. */
export interface Skill<Input> {
  /** Reads the skill's input from the visitor's words, or null if they are not asking for it. */
  recognise: (turn: Turn) => Input | null;
  /** Null when it has nothing to offer for this agent, so that the next in line may answer. */
  run: (turn: Turn, input: Input) => Promise<Reply | null>;
}

export const defineSkill = <Input>(skill: Skill<Input>) => skill;

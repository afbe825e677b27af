import type { z } from "zod";
import type { Reply, Turn } from "./turn";

/** Something that the agent can do besides quoting its brain. A model calls it as a tool. */
export interface Skill<Input> {
  /** The tool's name, in snake_case. */
  name: string;
  /** Tells a model when to call it. */
  description: string;
  /** An object, with what a model must supply. */
  input: z.ZodType<Input>;
  /** Reads the same input from the visitor's words, or null if they are not asking for it. */
  recognise: (turn: Turn) => Input | null;
  /**
   * Null when it has nothing to offer for this agent, so that the next in line may answer.
   * It stores nothing: what it returns is stored with the reply, unless a person took over.
   */
  run: (turn: Turn, input: Input) => Promise<Reply | null>;
}

export const defineSkill = <Input>(skill: Skill<Input>) => skill;

import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import type { Access, Contract } from "@/shared/contracts/contract";
import type { Page } from "@/shared/contracts/endpoint";
import type { Actor, Member } from "../actor";
import type { Platform } from "../platform";

type Caller<A extends Access> = A extends "public" ? null : A extends "visitor" ? Actor : Member;

export interface Call<C extends Contract = Contract> extends Platform {
  actor: Caller<C["access"]>;
  input: z.output<C["input"]>;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Result<C extends Contract> = C extends { isList: true; output: z.ZodArray<infer Row> }
  ? Page<z.input<Row>>
  : z.input<C["output"]>;

export interface Route {
  contract: Contract;
  handle: (call: never) => Promise<unknown>;
}

/**
 * Serves a contract. The caller and the input are checked before `handle` runs, and its result
 * passes through the contract's output, so that fields which that does not list stay private.
 */
export const route = <C extends Contract>(
  contract: C,
  handle: (call: Call<C>) => Promise<Result<C>>,
): Route => ({ contract, handle });

/** The same call under another of the API's spellings. */
export const alias = (path: string, { contract, handle }: Route): Route => ({
  contract: { ...contract, path, summary: `The same as ${contract.path}` },
  handle,
});

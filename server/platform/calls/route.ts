import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import type { Access, Contract } from "@/shared/contracts/contract";
import type { Page } from "@/shared/contracts/endpoint";
import { AppError, forbidden } from "@/shared/contracts/errors";
import type { Actor, Member } from "../actor";
import type { Db } from "../database/database";
import type { Platform, Tx } from "../platform";

type Caller<A extends Access> = A extends "public" ? null : A extends "visitor" ? Actor : Member;

/** Where a call comes from. */
export interface CallSource {
  ip: string;
  hostname: string;
  /** Only when it came over HTTP. */
  http?: { request: FastifyRequest; reply: FastifyReply };
}

export interface Call<C extends Contract = Contract> extends Platform, CallSource {
  actor: Caller<C["access"]>;
  input: z.output<C["input"]>;
}

type Result<C extends Contract> = C extends { isList: true; output: z.ZodArray<infer Row> }
  ? Page<z.input<Row>>
  : z.input<C["output"]>;

export interface Route<C extends Contract = Contract> {
  contract: C;
  handle: (call: never) => Promise<unknown>;
}

/** Serves a contract. `invoke` checks the caller and the input before `handle` runs. */
export const route = <C extends Contract>(
  contract: C,
  handle: (call: Call<C>) => Promise<Result<C>>,
): Route<C> => ({ contract, handle });

/** A route, and one more for each other spelling of its call. */
export const withSpellings = ({ contract, handle }: Route): Route[] => [
  { contract, handle },
  ...(contract.alsoAt ?? []).map((path) => ({
    contract: { ...contract, path, summary: `The same as ${contract.path}` },
    handle,
  })),
];

/** For a call that reads or sets a browser's cookies. */
export function requireHttp({ http }: CallSource) {
  if (!http) throw forbidden("This call can only be made from a browser.");
  return http;
}

/** Aborts when the connection ends, so that long work which nobody awaits can stop. */
export function whenCallerLeaves({ http }: CallSource) {
  const leaving = new AbortController();
  http?.reply.raw.once("close", () =>
    leaving.abort(new AppError(409, "stopped", "The call was stopped.")),
  );
  return leaving.signal;
}

type Handler<A, Input, Output> = (call: Platform & { actor: A; input: Input }) => Promise<Output>;

/** Serves a call that is one action, in one transaction. */
export const writing =
  <A, Input, Output>(
    action: (tx: Tx, actor: A, input: Input) => Promise<Output>,
  ): Handler<A, Input, Output> =>
  ({ transact, actor, input }) =>
    transact((tx) => action(tx, actor, input));

export const reading =
  <A, Input, Output>(
    action: (db: Db, actor: A, input: Input) => Promise<Output>,
  ): Handler<A, Input, Output> =>
  ({ db, actor, input }) =>
    action(db, actor, input);

import { type Logger, pino } from "pino";
import type { Config } from "./config/config";

export type Log = Logger;

/** A library's message may quote an address with a key in it, a mailbox, or the value it refused. */
export const scrub = (message: string) =>
  message
    .slice(0, 1000)
    .replace(/\b([a-z]+:\/\/)(?:[^\s/]*@)?([^\s/?#]+)\S*/gi, "$1$2")
    .replace(/[^\s<>"]+@[^\s<>"]+/g, "[address]")
    .replace(/(invalid input[^:]*:|Unexpected token|Value:).*/s, "$1 [text]");

/** Keeps the innermost cause only: the query builder's wrapper quotes the users' text it was given. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return scrub(String(error));
  if (error.cause instanceof Error) return describeError(error.cause);
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  return { type: error.name, message: scrub(error.message), stack: frames?.join("\n") };
}

/** Logs go to standard error, since a command's result is alone on standard output. */
export const openLog = (config: Config): Log =>
  pino({ level: config.LOG_LEVEL, serializers: { err: describeError } }, process.stderr);

import { type Logger, pino } from "pino";
import type { Config } from "./config/config";

export type Log = Logger;

/** Keeps the innermost cause only: the query builder's wrapper quotes the users' text it was given. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error) return describeError(error.cause);
  return { type: error.name, message: error.message, stack: error.stack };
}

/** Logs go to standard error, since a command's result is alone on standard output. */
export const openLog = (config: Config): Log =>
  pino({ level: config.LOG_LEVEL, serializers: { err: describeError } }, process.stderr);

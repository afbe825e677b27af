import type { FastifyError } from "fastify";
import { AppError, invalidInput, tooLarge } from "@/shared/errors";

function toAppError(error: Partial<FastifyError>, bodyLimitMb: number) {
  if (error instanceof AppError) return error;
  if (error.statusCode === 413) return tooLarge(`That is over the limit of ${bodyLimitMb} MB.`);
  // Fastify's own refusals: malformed JSON, an unknown content type.
  if (error.code?.startsWith("FST_") && error.statusCode && error.statusCode < 500) {
    return invalidInput(error.message ?? "The request could not be read.");
  }
  return new AppError(500, "server_error", "Something went wrong on the server. Please try again.");
}

/** The reply for anything thrown. Only messages that were written for callers reach them. */
export function toFailure(error: Partial<FastifyError>, bodyLimitMb: number) {
  const { status, message, code } = toAppError(error, bodyLimitMb);
  return { status, error: true, result: message, code };
}

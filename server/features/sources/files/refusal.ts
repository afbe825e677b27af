// A thread returns its refusal, because an error loses its class on the way out.
import { AppError } from "@/shared/contracts/errors";

export type OrRefusal<Result> = Result | { refusal: Pick<AppError, "status" | "code" | "message"> };

export function asRefusal(error: unknown): OrRefusal<never> {
  if (!(error instanceof AppError)) throw error;
  return { refusal: { status: error.status, code: error.code, message: error.message } };
}

export function unlessRefused<Result extends object>(outcome: OrRefusal<Result>) {
  if (!("refusal" in outcome)) return outcome;
  const { status, code, message } = outcome.refusal;
  throw new AppError(status, code, message);
}

import { statusOf } from "@/server/platform/models/providers";

/** In our own words, because a provider's may hold its key or a visitor's text. */
const CAUSES = {
  timeout: "The model took too long to answer.",
  unpaid: "The provider's account has run out of funds (402).",
  throttled: "The provider's rate limit or quota was reached (429).",
  unauthorized: "The provider refused this server's key.",
  rejected:
    "The provider refused the request. Check the key and the model's id, and that the model can call tools.",
  down: "The provider had a fault of its own (5xx).",
  broken: "The connection to the provider failed, or broke off.",
  empty: "The model's reply was empty.",
  blocked: "The provider's safety filter blocked the reply.",
  overlong: "The model's reply was too long, and was cut off.",
  unnamed: "The server at OPENAI_BASE_URL does not list exactly one model. Set OPENAI_MODEL.",
  no_credits: "Your team has used this month's credits.",
  daily_limit: "This agent has reached its daily limit of model replies.",
  unfounded: "The model gave an amount of money or a link that is not in its sources.",
  withdrawn: "A person took over while the model was writing.",
};

/** Why a model's text was not used. */
export class Setback extends Error {
  constructor(readonly kind: keyof typeof CAUSES) {
    super(CAUSES[kind]);
  }

  /** The other two are the product working as it should. */
  get needsAttention() {
    return this.kind !== "unfounded" && this.kind !== "withdrawn";
  }
}

export function toSetback(error: unknown) {
  if (error instanceof Setback) return error;
  const status = statusOf(error);
  if (!status) return new Setback("broken");
  if (status === 402) return new Setback("unpaid");
  if (status === 429) return new Setback("throttled");
  if (status === 401 || status === 403) return new Setback("unauthorized");
  return new Setback(status >= 500 ? "down" : "rejected");
}

import { type Client, createClient, isSignedOutError } from "@/shared/client/client";
import { keepVisit } from "./visit";

/** Makes a call as whoever is booking or buying: a visitor, or a member acting for one. */
export type Call = Client["call"];

export const callPublic: Call = createClient({ baseUrl: "" }).call;

/** Becomes a visitor at the first call, and again if the server has forgotten the visit. */
export function callAsVisitor(agentId: string): Call {
  const visits = keepVisit(agentId);
  const attempt: Call = async (...call) => (await visits.ensure()).client.call(...call);
  return (...call) =>
    attempt(...call).catch((error: unknown) => {
      if (!isSignedOutError(error)) throw error;
      return attempt(...call);
    });
}

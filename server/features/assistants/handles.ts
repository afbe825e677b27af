// MCP has no sessions, so what an assistant must remember travels in its arguments, sealed and expiring.
import { z } from "zod";
import type { Platform } from "@/server/platform/platform";
import { InvalidField } from "@/shared/contracts/errors";
import { DAY_MS } from "@/shared/time/time";

const LASTS_MS = DAY_MS;

/** Each is also the name of the argument that carries it. */
const WAYS_OUT = {
  conversation: "Leave it out to start a new one.",
  booking: "The person's mail says whether they are booked.",
};
type Kind = keyof typeof WAYS_OUT;

const contentsSchema = z.tuple([z.string(), z.string(), z.number()]);

export const sealHandle = ({ secrets, now }: Platform, kind: Kind, value: string) =>
  secrets.seal(JSON.stringify([kind, value, +now() + LASTS_MS]));

export const badHandle = (kind: Kind) =>
  new InvalidField(`That ${kind} is unknown, or has expired. ${WAYS_OUT[kind]}`, kind);

export function openHandle({ secrets, now }: Platform, kind: Kind, handle: string) {
  try {
    const [sealedKind, value, expiresAt] = contentsSchema.parse(JSON.parse(secrets.unseal(handle)));
    if (sealedKind === kind && expiresAt > +now()) return value;
  } catch {
    // Damaged or forged: the same refusal as for one that has expired.
  }
  throw badHandle(kind);
}

import { randomInt } from "node:crypto";
import { and, eq, gt, inArray, lt, sql } from "drizzle-orm";
import { callersCampaign } from "@/server/features/agents/campaign";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { Actor, Visitor } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import type { Platform, Tx } from "@/server/platform/platform";
import { isSameSecret } from "@/server/platform/secrets";
import { AppError, forbidden, invalidInput } from "@/shared/contracts/errors";
import { saveLead } from "./save-lead";
import { holdVisit } from "./stay-erased";
import { addressProofs, type LeadRow, leads } from "./tables";

export const CODE_MINUTES = 10;
const MOST_TRIES = 5;

/** A key speaks for many people, so it cannot be one of them. */
export function requireVisitor(actor: Actor) {
  if (actor.kind !== "visitor") throw forbidden("Only a visitor can prove an address.");
  return actor;
}

/** Replaces this token's earlier code or proof. The caller mails the code. */
export async function issueCode(tx: Tx, visitor: Visitor, email: string) {
  const { tokenId, agentId } = visitor;
  await holdVisit(tx, visitor);
  const code = String(randomInt(1_000_000)).padStart(6, "0");
  const expiresAt = new Date(tx.now.getTime() + CODE_MINUTES * 60_000);
  const fields = {
    email,
    name: null,
    sealedCode: tx.secrets.seal(code),
    tries: 0,
    expiresAt,
    leadId: null,
  };
  await tx
    .insert(addressProofs)
    .values({ ...fields, tokenId, agentId })
    .onConflictDoUpdate({ target: addressProofs.tokenId, set: fields });
  return code;
}

async function tryCode(tx: Tx, visitor: Visitor, code: string) {
  const isOwn = eq(addressProofs.tokenId, visitor.tokenId);
  const [proof] = await tx
    .update(addressProofs)
    .set({ tries: sql`${addressProofs.tries} + 1` })
    .where(and(isOwn, lt(addressProofs.tries, MOST_TRIES), gt(addressProofs.expiresAt, tx.now)))
    .returning();
  if (!proof)
    return new AppError(400, "code_expired", "That code no longer works. Ask for a new one.");
  if (!isSameSecret(code, tx.secrets.unseal(proof.sealedCode))) {
    return new AppError(400, "wrong_code", "That isn't the code we sent. Check it and try again.");
  }
  // A repeat, after a reply that was lost.
  if (proof.leadId) return undefined;
  const agent = await requireAgent(tx, visitor, visitor.agentId);
  const leadId = await saveLead(tx, agent, {
    email: proof.email,
    utm: await callersCampaign(tx, visitor),
    isTrusted: true,
  });
  await tx.update(addressProofs).set({ leadId }).where(isOwn);
  return undefined;
}

export async function verifyCode({ transact }: Platform, visitor: Visitor, code: string) {
  // Thrown after the commit, or a wrong guess would not be counted.
  const refusal = await transact((tx) => tryCode(tx, visitor, code));
  if (refusal) throw refusal;
}

/** For a visitor who is known to be this lead without a code: by their channel, or on the team's word. */
export async function vouchForAddress(tx: Tx, { tokenId, agentId }: Visitor, lead: LeadRow) {
  if (!lead.email) return;
  const fields = { email: lead.email, leadId: lead.id };
  await tx
    .insert(addressProofs)
    .values({ ...fields, tokenId, agentId, sealedCode: "", tries: MOST_TRIES, expiresAt: tx.now })
    .onConflictDoUpdate({ target: addressProofs.tokenId, set: fields });
}

/** The person whose address this caller has proved, if any. */
export async function findProvedPerson(db: Db, { tokenId }: Actor) {
  const [person] = await db
    .select({ leadId: leads.id, name: addressProofs.name, email: addressProofs.email })
    .from(addressProofs)
    .innerJoin(leads, eq(leads.id, addressProofs.leadId))
    .where(eq(addressProofs.tokenId, tokenId));
  return person;
}

export async function requireProvedPerson(db: Db, actor: Actor, email?: string) {
  const person = await findProvedPerson(db, actor);
  if (person && (!email || email === person.email)) return person;
  throw new AppError(
    403,
    "address_unproved",
    "First prove your address with the code that we mail you.",
  );
}

export async function signUpUser(tx: Tx, visitor: Visitor, email: string, name?: string) {
  const person = await requireProvedPerson(tx, visitor, email);
  if (!name) return person;
  await saveLead(tx, await requireAgent(tx, visitor, visitor.agentId), {
    email,
    name,
    isTrusted: true,
  });
  await tx.update(addressProofs).set({ name }).where(eq(addressProofs.tokenId, visitor.tokenId));
  return { ...person, name };
}

export const forgetProofs = (tx: Tx, agentId: string, emails: string[]) =>
  tx
    .delete(addressProofs)
    .where(and(eq(addressProofs.agentId, agentId), inArray(addressProofs.email, emails)));

/** Whose records a call is about: the address that the team names, or that a visitor has proved. */
export async function requireAddress(db: Db, actor: Actor, named?: string) {
  const email = actor.kind === "member" ? named : (await requireProvedPerson(db, actor)).email;
  if (!email) throw invalidInput("userId is required.");
  return email;
}

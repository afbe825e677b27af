import { and, desc, eq, inArray, or, sql } from "drizzle-orm";
import type { AgentRow } from "@/server/features/agents/tables";
import { type Db, onlyRow } from "@/server/platform/database/database";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import type { Contact } from "@/shared/contracts/leads/leads";
import { leadCreated, recordNewAddress } from "./events";
import { listPhoneKeys, toPhoneKey } from "./phone-key";
import { assertNotErasedMeanwhile } from "./stay-erased";
import { type LeadRow, leads } from "./tables";

interface Details extends Contact {
  triggerMessage?: string;
  utm?: Record<string, string> | null;
  /** They come from the team, or from someone who proved the address. */
  isTrusted: boolean;
  /** The chat that they were left in. Its lead so far tells apart those who share a phone. */
  chat?: { leadId: string | null };
}

/** With two keys to match on, an upsert cannot settle a race. Lock any chat before this. */
export const lockLeads = (tx: Tx, agentId: string) =>
  tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`leads:${agentId}`}))`);

/** Which of the leads that have this address or this phone is the same person, if that is clear. */
function choosePerson(matches: LeadRow[], email?: string, chatLeadId?: string | null) {
  const byAddress = matches.find((lead) => lead.email === email);
  if (byAddress) return byAddress;

  // All that are left have the phone. Another address is another person.
  const possible = email ? matches.filter((lead) => !lead.email) : matches;
  const ofChat = possible.find(({ id }) => id === chatLeadId);
  if (ofChat) return ofChat;
  if (matches.length === 1) return possible[0];
  // A shared number points at nobody, so what comes with it alone gathers in a lead of its own.
  return email ? undefined : matches.find((lead) => !lead.email);
}

/** A chat's own lead is corrected in place, unless the new details are those of another. */
function chooseForCorrection(own: LeadRow, matches: LeadRow[], email?: string, phoneKey?: string) {
  if (email) return matches.find((lead) => lead.email === email) ?? own;
  return own.phoneKey === phoneKey ? own : (choosePerson(matches) ?? own);
}

export async function findLeadOfOneChat(tx: Tx, leadId: string | null | undefined) {
  if (!leadId) return undefined;
  const [lead] = await tx
    .select()
    .from(leads)
    .where(and(eq(leads.id, leadId), eq(leads.isOfOneChat, true)));
  return lead;
}

/** The leads that have this address or this phone. */
export function listMatches(db: Db, agentId: string, { email, phone }: Contact) {
  const isMatch = or(
    email ? eq(leads.email, email) : sql`false`,
    phone ? inArray(leads.phoneKey, listPhoneKeys(phone)) : sql`false`,
  );
  return db
    .select()
    .from(leads)
    .where(and(eq(leads.agentId, agentId), isMatch))
    .orderBy(desc(eq(leads.phoneKey, phone ? toPhoneKey(phone) : "")));
}

/**
 * The id of this person's one lead, matched by e-mail and then by phone. Anyone can type anyone's
 * address, so details that are not trusted fill gaps, and replace only what their own chat gave.
 */
export async function saveLead(tx: Tx, agent: AgentRow, { isTrusted, chat, ...details }: Details) {
  const { name, email, phone, triggerMessage } = details;
  const phoneKey = phone && toPhoneKey(phone);
  tx.tell(rooms.team(agent.teamId), "leadsUpdated", { agentId: agent.id });

  await lockLeads(tx, agent.id);
  // Two people may share a phone, so a number speaks only where there is no address.
  await assertNotErasedMeanwhile(tx, agent.id, [email ?? phoneKey]);
  const matches = await listMatches(tx, agent.id, details);
  const own = await findLeadOfOneChat(tx, chat?.leadId);
  const lead = own
    ? chooseForCorrection(own, matches, email, phoneKey)
    : choosePerson(matches, email, chat?.leadId);

  if (!lead) {
    const values = {
      ...details,
      phoneKey,
      isOfOneChat: !!chat,
      agentId: agent.id,
      createdAt: tx.now,
    };
    const leadId = onlyRow(await tx.insert(leads).values(values).returning()).id;
    await tx.record(leadCreated, { leadId });
    return leadId;
  }

  const isOfOneChat = lead.id === own?.id;
  // Proving an address says nothing of the lead that was found by the number typed beside it.
  const mayReplace = isOfOneChat || (isTrusted && (!email || email === lead.email));
  const choose = (stored: string | null, given?: string) =>
    mayReplace ? (given ?? stored) : (stored ?? given);
  await tx
    .update(leads)
    .set({
      name: choose(lead.name, name),
      email: choose(lead.email, email),
      phone: choose(lead.phone, phone),
      phoneKey: choose(lead.phoneKey, phoneKey),
      isOfOneChat,
      triggerMessage: lead.triggerMessage ?? triggerMessage ?? null,
      utm: lead.utm ?? details.utm ?? null,
    })
    .where(eq(leads.id, lead.id));
  if (isOfOneChat && lead.email && email && email !== lead.email)
    await recordNewAddress(tx, lead.id);
  return lead.id;
}

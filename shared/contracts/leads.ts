import { z } from "zod";
import { defineContract, defineListContract } from "./contract";
import { emailAddress, id, instant, nothing, orBlank } from "./fields";

const phoneNumber = z
  .string()
  .trim()
  .max(40)
  .regex(/^\+?[\d\s()./-]+$/, "Please enter a valid phone number")
  .refine((phone) => phone.replace(/\D/g, "").length >= 6, "Phone number is too short");

export const contactSchema = z
  .object({
    name: orBlank(z.string().trim().max(120)),
    email: orBlank(emailAddress),
    phone: orBlank(phoneNumber),
  })
  .refine(({ email, phone }) => email ?? phone, "Give an e-mail address or a phone number.");
export type Contact = z.output<typeof contactSchema>;

const leadSchema = z.object({
  leadId: id,
  agentId: id,
  name: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  /** What the person had asked when they left their details. */
  triggerMessage: z.string().nullable(),
  /** Their latest conversation. */
  conversationId: id.nullable(),
  createdDate: instant,
});
export type Lead = z.output<typeof leadSchema>;

declare module "./live" {
  interface LiveEvents {
    leadsUpdated: { agentId: string };
  }
}

export const saveLeadContract = defineContract({
  method: "POST",
  path: "agent/saveCustomerLeads",
  access: "visitor",
  summary: "Save a person's details. `sessionId` names the conversation to join to them",
  input: z.object({
    agentId: id,
    newLead: contactSchema,
    sessionId: orBlank(z.string().max(200)),
    triggerMessage: orBlank(z.string().max(4000)),
  }),
  example: { newLead: { name: "Sam", email: "sam@example.com" } },
  output: nothing,
});

export const listLeadsContract = defineListContract({
  path: "agent/getCustomerLeads",
  access: "member",
  summary: "An agent's leads, one for each person",
  input: z.object({ agentId: id }),
  row: leadSchema,
});

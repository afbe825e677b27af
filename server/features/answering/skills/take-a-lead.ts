import { z } from "zod";
import { readContacts } from "@/server/features/language/contacts";
import { emailAddress } from "@/shared/contracts/fields";
import { checkPhone } from "@/shared/text/phone";
import { defineSkill } from "../skill";
import type { Reply, Turn } from "../turn";

/** The details that the visitor has just given as their own, and the rest of their message. */
export function takeOwnContact({ agent, question, language, state, isUnproved, t }: Turn) {
  const { given, rest } = readContacts(question, language, state.asked === "contact");
  const own = (kind: string) => given.findLast((each) => each.isOwn && each.kind === kind)?.value;
  const email = emailAddress.safeParse(own("email")).data;
  const { phone } = checkPhone(own("phone") ?? "");
  if (!agent.capturesLeads || isUnproved || !(email ?? phone)) return { rest: question };

  // A number is left in order to be called, which only a person can do.
  const reply: Reply = phone
    ? {
        content: t("Thank you. The team has your number and will get back to you."),
        outcome: "asked_for_person",
      }
    : {
        content: t("Thank you. The team has your address and will get back to you."),
        outcome: "handled",
      };
  return { rest, reply: { ...reply, contact: { email, phone } } };
}

/** A model could invent an address, or take one that was only mentioned, so it supplies none. */
export default defineSkill({
  name: "take_a_lead",
  description:
    "Give the team the e-mail address or phone number that the visitor has just typed as their own.",
  input: z.object({}),
  // Every message is read for details before it is understood.
  take: () => null,
  run: async (turn) => takeOwnContact(turn).reply ?? null,
});

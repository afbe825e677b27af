import { z } from "zod";
import { wordingOf } from "@/server/features/agents/language";
import { emailAddress } from "@/shared/contracts/fields";
import { defineSkill } from "../skill";

/** Enough for "Sure, you can reach me at …, thanks". */
const MOST_WORDS = 10;

/** People often type their address into the chat instead of into the form. */
export default defineSkill({
  name: "take_a_lead",
  description: "Give the team the e-mail address that the visitor has just typed as their own.",
  input: z.object({ email: z.string() }),

  recognise({ question }) {
    const words = question.split(/[\s<>(),;:"]+/);
    if (question.includes("?") || words.length > MOST_WORDS) return null;
    const email = words
      .map((word) => emailAddress.safeParse(word.replace(/[.!]+$/, "")).data)
      .find(Boolean);
    return email ? { email } : null;
  },

  async run({ agent, question }, input) {
    const email = emailAddress.safeParse(input.email).data;
    // A model could invent an address, or take one from a document.
    if (!agent.capturesLeads || !email || !question.toLowerCase().includes(email)) return null;
    return {
      content: wordingOf(agent).t("Thank you. The team has your address and will get back to you."),
      outcome: "handled",
      contact: { email },
    };
  },
});

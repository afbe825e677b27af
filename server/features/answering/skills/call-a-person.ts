import { z } from "zod";
import { wordingOf } from "@/server/features/agents/language";
import { offerFollowUp } from "../follow-up";
import { defineSkill } from "../skill";

const SOMEONE = String.raw`(?:(?:a|an|the|your|real|live|actual) )*(?:human|person|someone|somebody|agent|owner|manager|staff|team|representative|operator)\b`;

const REQUESTS = [
  new RegExp(
    String.raw`\b(?:talk|talking|speak|speaking|chat|connect me|put me through|transfer me) (?:to|with) ${SOMEONE}`,
  ),
  /\b(?:want|need|get me|like|prefer) (?:a |an )?(?:human|(?:real|live|actual) (?:person|human|agent))\b/,
  new RegExp(String.raw`^${SOMEONE}(?: please)?\W*$`),
  /\b(?:someone|somebody) (?:to )?(?:call|phone|ring|contact|e-?mail) me\b/,
  // In the other languages that a page can speak.
  /\bhablar con (?:alguien|una? (?:persona|humano|agente))/,
  /\bparler (?:à|a|avec) (?:quelqu['’]un|une? (?:vraie )?(?:personne|humain|conseill))/,
  /\bmit (?:jemandem|eine[mr] (?:echten )?(?:menschen|person|mitarbeiter\w*)) (?:sprechen|reden)/,
  /\bfalar com (?:algu[eé]m|uma? (?:pessoa|humano|atendente))/,
  /(?:किसी|इंसान|व्यक्ति) से बात/,
  /(?:تحدث|تكلم) (?:مع|إلى|الى) (?:شخص|إنسان|انسان|موظف|أحد|احد)/,
];

export default defineSkill({
  name: "call_a_person",
  description: "Tell the team that the visitor has asked to talk to a person.",
  input: z.object({}),

  recognise: ({ question }) =>
    REQUESTS.some((request) => request.test(question.toLowerCase())) ? {} : null,

  run: async (turn) => ({
    ...offerFollowUp(
      turn,
      wordingOf(turn.agent).t("I'm an AI agent, so I've told the team that you'd like a person."),
    ),
    outcome: "asked_for_person",
  }),
});

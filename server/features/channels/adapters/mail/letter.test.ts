import { expect, test } from "vitest";
import { readLetter } from "./letter";

const ASK = "Do you have parking?";

test.each([
  [`Hi,\n\n${ASK}\n\nThanks,\nAna\n-- \nAna Ruiz | 0117 496 0000`, ASK],
  [`Dear Sir or Madam,\n${ASK}\nKind regards\n\nAna Ruiz\nDesigner\nCall me on 0117 496 0000`, ASK],
  [`Hello Harbour Pottery team,\n\n${ASK}\n\nAna Ruiz\n0117 496 0000`, ASK],
  [`${ASK}\nThanks, Ana`, ASK],
  [`Hi,\nI hope this email finds you well. ${ASK} Could you let me know?\n\nAna`, ASK],
  [`${ASK}\n\nLooking forward to it,\nA. Ruiz\nTel: 0117 496 0000`, ASK],
  [`${ASK}\n\nSent from my iPhone`, ASK],
  [`${ASK}\n-- \nHave you seen our new range?`, ASK],
  [`${ASK}\n--\nAna Ruiz | 0117 496 0000`, ASK],
  ["Hola,\n\n¿Tenéis aparcamiento?\n\nUn saludo,\nAna", "¿Tenéis aparcamiento?"],
  ["Hi,\n\n2\n\nThanks", "2"],
  ["Ana Ruiz", "Ana Ruiz"],
  ["Thanks!\n\nAna", "Thanks!"],
  [
    `${ASK}\n\nOn Mon, 4 Jan 2027 at 10:02, Harbour <\ndesk2024@example.com> wrote:\n\n> Hello`,
    ASK,
  ],
  [`${ASK}\n\nAm 04.01.2027 um 10:02 schrieb Harbour <desk@example.com>:\n> Hallo`, ASK],
  [
    `${ASK}\n\nOn Monday, 4 January 2027 at 10:02, Harbour <desk@example.com> wrote:\n\nBook it?`,
    ASK,
  ],
  [`${ASK}\n\n________________________________\nFrom: Harbour\nSent: 4 January\n\nBook it?`, ASK],
  [`> Which day?\nFriday.\n> What time?\nAt ten.`, "Friday.\n\nAt ten."],
  [`${ASK}\n\nCheers,\nAna\n\nP.S. I have a van.`, `${ASK}\n\nP.S. I have a van.`],
  [`${ASK}\n\nCheers\nAna\n\nOh, and can my dog come?`, `${ASK}\n\nOh, and can my dog come?`],
  [
    "I would like to come along with two of my friends, so can I book a lesson on\nFriday at 10?",
    "I would like to come along with two of my friends, so can I book a lesson on Friday at 10?",
  ],
])("%j says %j, and the rest is folded", (letter, said) => {
  const { text, folded } = readLetter(letter, "Ana Ruiz");
  expect(text).toBe(said);
  const wordsOf = (written: string) => written.split(/\s+/).filter(Boolean).sort();
  expect(wordsOf(`${text} ${folded}`)).toEqual(wordsOf(letter));
});

test.each([
  "Hi, do you have parking?",
  "Hi can I book Friday",
  "How are you?",
  "Let me know if Friday is free.",
  "Got it.\nThanks!\nI would like to move to Friday.",
  "Got it.\nThanks!\nActually, make it Friday.",
  "Two things\n--\nCan I bring a dog?",
  "Please call me on\n0117 496 0000",
  "Please book it under\nAna Ruiz",
  "On Friday my friend wrote:\nit is the best class",
  "I am free\nFrom: 10\nTo: 12",
])("%j is all kept", (letter) => {
  expect(readLetter(letter, "Ana Ruiz")).toMatchObject({ text: letter, folded: "" });
});

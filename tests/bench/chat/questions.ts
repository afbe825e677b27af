const OPENINGS = ["", "Hi, ", "Quick question: ", "Sorry, ", "Just checking, ", "Hello! "];
const QUESTIONS = [
  "is there free parking at the studio?",
  "where can I park my car?",
  "what should I wear?",
  "do you lend aprons?",
  "what does it cost to cancel a class?",
  "do I need to tie my hair back?",
];
const WHEN = ["", " for my first class", " in the evening", " with a friend", " as a beginner"];

/** So many that none is still in a cache when it comes round again, and each is embedded. */
export const questions = OPENINGS.flatMap((opening) =>
  WHEN.flatMap((when) => QUESTIONS.map((question) => opening + question.replace("?", `${when}?`))),
);

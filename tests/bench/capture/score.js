const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

/** What a reader sees of some Markdown: no images, link targets, tags or list numbers. */
const readableText = (markdown) =>
  markdown
    .replace(/!\[[^\]]*\]\([^)]*\)/g, " ")
    .replace(/(?<!\\)\]\((?:[^()]|\([^()]*\))*\)/g, " ")
    .replace(/(?<!\\)<\/?[a-z][^<>]*>/gi, " ")
    .replace(/^[ >]*\d+\. /gm, "")
    .replace(/\\(?=\p{P}|\p{S})/gu, "");

/** Words are compared as bags: each expected word can be matched once. */
function wordF1(found, expected) {
  const unmatched = new Map();
  for (const word of expected) unmatched.set(word, (unmatched.get(word) ?? 0) + 1);
  let matches = 0;
  for (const word of found) {
    if (!unmatched.get(word)) continue;
    unmatched.set(word, unmatched.get(word) - 1);
    matches++;
  }
  return (2 * matches) / (found.length + expected.length || 1);
}

const amountsIn = (text) =>
  (text.match(/[$€£₹]\s?\d+(?:,\d{3})*(?:\.\d+)?/g) ?? []).map((amount) =>
    amount.replace(/[\s,]|\.00$/g, ""),
  );

const shareOf = (items, test) =>
  items.length > 0 ? items.filter(test).length / items.length : undefined;

/** A measure is undefined for a page that has nothing for it to count. */
export function scoreCapture(markdown, truth) {
  const text = readableText(markdown);
  const words = wordsOf(text);
  const letters = words.join("");
  const amounts = new Set(amountsIn(text));
  const snippetsFound = (snippets = []) =>
    shareOf(snippets.map((snippet) => wordsOf(snippet).join("")).filter(Boolean), (snippet) =>
      letters.includes(snippet),
    );
  return {
    "word F1": wordF1(words, wordsOf(truth.text)),
    "must-have kept": snippetsFound(truth.must_have),
    "prices kept": shareOf([...new Set(amountsIn(truth.text))], (amount) => amounts.has(amount)),
    "clutter let through": snippetsFound(truth.must_not_have),
  };
}

export function meanScores(scores) {
  const mean = (measure) => {
    const values = scores.map((score) => score[measure]).filter((value) => value !== undefined);
    return Number((values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(3));
  };
  return Object.fromEntries(Object.keys(scores[0]).map((measure) => [measure, mean(measure)]));
}

// Offers in a list's line or in running text.
import { FILLER, FREE, isOffer, nameIn, SAYS_FREE, toItem } from "./item-names";
import { findLength, findPrices, withoutLength } from "./read-amounts";
import { sentencesOf } from "./text-lines";

/** In a sentence that says neither "costs" nor "for", more words than this are no name. */
const MOST_WORDS_IN_PASSING = 5;

const ARTICLE = String.raw`(?:(?:an?|the|el|la|una?|(?:our|my)(?: own)?|each|one|your) )?`;
/** "A cut costs", with or without an aside between commas. */
const SAYS_COST = new RegExp(
  String.raw`^${ARTICLE}(.{3,80}?)(?:, [^,]+,)?(?: +and| +y)? (?:costs?|is|are|starts?|(?:is|are) priced|cuestan?|coûte|kostet|custa)(?: (?:at|from|just|only|desde|solo))* ?$`,
  "i",
);
const SAYS_SOLD = new RegExp(
  String.raw`\b(?:we|I) (?:also |now )?(?:sell|stock|offer|do) ${ARTICLE}(.{3,60}?),? (?:for|at|from)(?: (?:just|only))? ?$`,
  "i",
);
/** "We charge £15 for a trim": the name comes after the price. */
const ASKS = /(?:^|\b(?:charge|pay|it's|it is|prices are|rates are) )(?:(?:just|only|from) )?$/i;
const FOR_WHAT = new RegExp(String.raw`^ for ${ARTICLE}(.{3,60}?)(?=,| and | or |[.;!]|$)`, "i");
const IS_SENTENCE =
  /\b(?:we|you|i|it|they|this|that|which|who|when|if|will|can|may|might|is|are|was|has|have)\b|^["“]/i;
/** "We raised £640", "A £10 charge applies": the words before the amount are no name. */
const RUNS_ON = /(?:^|\s)(?:\p{Ll}+[^e\s]ed|of|to|than|with|by|[Aa]n?|[Tt]he|over|de|con|unos)\s$/u;
/** "£5 each or 2 for £9" is one thing. */
const IS_A_MULTIPLE = /^(?:each,? )?(?:or )?(?:\d+|two|three) for $/i;
/** "Our taster is for beginners. It costs £18." */
const HAS_SUBJECT = new RegExp(
  String.raw`^(?:Our|My|The|An?) (\S+(?: \S+){0,3}?) (?:is|includes|gives|covers|takes|lasts)\b`,
);

/** Beside another price, this one is no longer asked. */
const SAYS_FORMER = /\b(?:was|usually|normally|regular price|RRP|compare at|instead of):? ?$/i;

export const namesNothing = (words: string) =>
  !/\p{L}{3}/u.test(withoutLength(words).replace(FILLER, ""));

function freeItem(text: string, heading: string) {
  const [minutes, words] = [findLength(text), text.replace(SAYS_FREE, "")];
  if (!minutes || words === text || IS_SENTENCE.test(words)) return [];
  const title = namesNothing(words) ? heading : nameIn(words);
  return title ? [toItem(title, FREE, text, minutes)] : [];
}

function itemsInSentence(sentence: string, heading: string) {
  const prices = findPrices(sentence);
  if (prices.length === 0) return freeItem(sentence, heading);
  const isPriceFirst = prices[0]?.start === 0;
  const isProse = /[.!?]$/.test(sentence);
  let [readTo, wasNamedAfter] = [0, false];
  /** The name in "Tint was £15, now £12". */
  let carried = "";
  return prices.flatMap((price, index) => {
    const before =
      carried + sentence.slice(readTo, price.start).replace(/^[\s,;/|]*(?:(?:and|or|while) )?/, "");
    const after = sentence.slice(price.end, prices[index + 1]?.start);
    const mayFollow = ASKS.test(before) || (wasNamedAfter && namesNothing(before));
    const [following = "", namedAfter] = (mayFollow && FOR_WHAT.exec(after)) || [];
    [readTo, wasNamedAfter] = [price.end + following.length, !!namedAfter];
    if (!isOffer(before + following, after)) return [];
    const isFormer = prices.length > 1 && SAYS_FORMER.test(before);
    carried = isFormer ? before.replace(SAYS_FORMER, "") : "";
    if (isFormer) return [];

    const stated =
      namedAfter ?? SAYS_COST.exec(withoutLength(before))?.[1] ?? SAYS_SOLD.exec(before)?.[1];
    const words = stated ?? (isPriceFirst ? after.replace(SAYS_FORMER, "") : before);
    const isInPassing =
      isProse &&
      !stated &&
      (nameIn(words).split(" ").length > MOST_WORDS_IN_PASSING || RUNS_ON.test(words));
    if (isInPassing || IS_A_MULTIPLE.test(words) || IS_SENTENCE.test(words)) return [];
    const minutes = findLength(
      prices.length > 1 ? (stated && !namedAfter ? before : words) : sentence,
    );
    // "60 min £45" or "Price: £45" is of the heading above it.
    const ofHeading = prices.length > 1 && minutes ? `${heading} (${minutes} min)` : heading;
    const title = nameIn(words) || (heading && namesNothing(words) && ofHeading);
    return title ? toItem(title, price, sentence, minutes) : [];
  });
}

/** "Cut £20", "£20 Cut" or "A cut costs £20", as often as a line has them. */
export const itemsInLine = (text: string, heading: string) =>
  sentencesOf(text).flatMap((sentence, at, all) => {
    const earlier = all[at - 1] ?? "";
    const subject = sentence.startsWith("It ") && HAS_SUBJECT.exec(earlier)?.[1];
    if (!subject || findPrices(earlier).length > 0) return itemsInSentence(sentence, heading);
    return itemsInSentence(subject + sentence.slice("It".length), heading).map((item) => ({
      ...item,
      minutes: item.minutes ?? findLength(earlier),
      quote: `${earlier} ${sentence}`,
    }));
  });

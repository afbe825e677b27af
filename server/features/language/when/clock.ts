// Times of day, in glossed text. The date library misses "half past 4" and "afternoon 3", and reads
// "at 4" as four in the morning.

const HOUR_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const MINUTE_WORDS: Record<string, number> = {
  five: 5,
  ten: 10,
  quarter: 15,
  fifteen: 15,
  twenty: 20,
  half: 30,
  thirty: 30,
  "forty five": 45,
};

export const PARTS_OF_DAY = {
  morning: { from: "00:00", until: "12:00" },
  lunchtime: { from: "12:00", until: "14:00" },
  afternoon: { from: "12:00", until: "18:00" },
  evening: { from: "17:00", until: "24:00" },
};
type Part = keyof typeof PARTS_OF_DAY;
export const PART = `(?:${Object.keys(PARTS_OF_DAY).join("|")})`;

const HOUR = String.raw`(?<![\p{Sc}\d/])(?<hour>2[0-4]|[01]?\d|${HOUR_WORDS.join("|")})`;
const MINUTES = Object.keys(MINUTE_WORDS).join("|");
const HALF_OF_DAY = String.raw` ?(?<half>[ap])m\b`;
const AFTER_HOUR = String.raw`(?: oclock)?(?:${HALF_OF_DAY}|\b)`;
/** What follows a number that is no hour. */
const NO_UNIT = String.raw`(?![%/]|[.,:]\d| ?(?:st|nd|rd|th|of|people|persons?|guests?|adults?|kids|min\w*|hours?|hrs?|days?|nights?|weeks?|months?|years?|miles?|km|pounds?|euros?|dollars?|jan\w*|feb\w*|mar(?:ch)?|apr\w*|may|june?|july?|aug\w*|sep\w*|oct\w*|nov\w*|dec\w*)\b| ?\p{Sc})`;
/** "The Friday one" is not at one. */
const NO_PRONOUN = String.raw`(?<!(?:day|tomorrow|${PART}) one)`;

const FORMS = [
  String.raw`\b(?:a )?(?<offset>${MINUTES}|\d{1,2} min\w*)(?: min\w*)? (?<way>past|after|to) ${HOUR}${AFTER_HOUR}`,
  String.raw`\b(?<offset>half) ${HOUR}${AFTER_HOUR}${NO_UNIT}`,
  String.raw`\b${HOUR}(?::|\.(?=\d\d(?: ?[ap]m| oclock)|(?:[03]0|[14]5)\b(?! ?\p{Sc}))|(?<=(?:at|after|before) \d+)\.)(?<minute>[0-5]\d)${AFTER_HOUR}`,
  String.raw`\b${HOUR}[ -](?<minute>fifteen|thirty|forty five)${AFTER_HOUR}`,
  String.raw`\b${HOUR}(?<minute>[0-5]\d)?(?: oclock)?${HALF_OF_DAY}`,
  String.raw`\b${HOUR}(?: oclock|ish\b| ?(?=(?:in the |today )?${PART}))`,
  String.raw`(?<=\b(?:at|around|after|before|by|from|until|${PART}|\w+day|tomorrow) )${HOUR}\b${NO_PRONOUN}${NO_UNIT}(?! ?(?:please )?\p{L}+s\b)`,
  String.raw`\b(?<hour>noon)\b`,
].map((form) => new RegExp(form, "gu"));

const numberOf = (word = "0") =>
  MINUTE_WORDS[word] ?? (HOUR_WORDS.indexOf(word) + 1 || Number.parseInt(word, 10));

export const toClock = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");

/** Nobody means three in the morning by "at 3". */
const LAST_AFTERNOON_HOUR = 7;

function minutesOf(groups: Record<string, string | undefined>, part?: Part) {
  const { hour: written = "", minute, offset, way, half } = groups;
  const hour = written === "noon" ? 12 : numberOf(written);
  const isOnTheDial = hour >= 1 && hour <= 12 && (!!half || !written.startsWith("0"));
  const guess = part ? part !== "morning" : hour <= LAST_AFTERNOON_HOUR || hour === 12;
  const isLate = half ? half === "p" : guess || hour === 12;
  const inDay = isOnTheDial ? (hour % 12) + (isLate ? 12 : 0) : hour;
  return inDay * 60 + numberOf(minute) + (way === "to" ? -1 : 1) * numberOf(offset);
}

export interface Mention<Value> {
  index: number;
  length: number;
  value: Value;
}

export const partOfDayIn = (glossed: string) =>
  glossed.match(new RegExp(String.raw`\b${PART}(?=s?\b)`, "g"))?.at(-1) as Part | undefined;

/** Blanks the mentions, and moves nothing else. */
export const without = (text: string, mentions: Mention<unknown>[], filler = " ") =>
  mentions.reduce(
    (rest, { index, length }) =>
      rest.slice(0, index) + filler.repeat(length) + rest.slice(index + length),
    text,
  );

/** Each time that the text names, as "15:30", in the text's order. */
export function timesIn(glossed: string) {
  const part = partOfDayIn(glossed);
  const found: Mention<string>[] = [];
  for (const form of FORMS) {
    for (const { index, 0: words, groups = {} } of without(glossed, found).matchAll(form)) {
      const minutes = minutesOf(groups, part);
      if (minutes >= 0 && minutes < 24 * 60)
        found.push({ index, length: words.length, value: toClock(minutes) });
    }
  }
  return found.sort((a, b) => a.index - b.index);
}

// What kind of thing a question asks for, and whether a statement holds one.

const IS_A_PRICE =
  /\p{Sc}|\b(?:free|complimentary|no (?:extra )?(?:charge|cost)|fees?|charged?|gratis|gratuite?|kostenlos\w*|EUR|USD|GBP|CHF|INR|Rs|euros?|dollars?|pounds)\b|\d%|\bprice\W+\d|रुपये|मुफ्त|ريال|درهم|جنيه|مجان/iu;
export const statesAPrice = (text: string) => IS_A_PRICE.test(text);

const AMOUNT = /\p{Sc} ?[\d.,]+|(?<![\d.,])[\d.,]+ ?\p{Sc}/gu;
export const statesAnAmount = (text: string) => text.search(AMOUNT) >= 0;

const ASKS_FOR_A_FIGURE =
  /\b(?:how (?:long|many|old|far|late|early|soon)|what (?:time|year|age)|when(?! (?:i|we|you|my|it)\b)|hours)\b/i;
const STATES_A_FIGURE =
  /\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+day|daily|hour|week|month|year|noon|midnight)s?\b/i;

export const asksForAFigure = (question: string) => ASKS_FOR_A_FIGURE.test(question);
export const statesAFigure = (text: string) => STATES_A_FIGURE.test(text.replace(AMOUNT, ""));

const ASKS_IF_OFFERED =
  /\b(?:do|does|can|could|would|will|d) (?:you|u|ya)(?: guys| also| still| ever)? (?:do|sell|offer|make|run|buy|stock|hire|rent|teach|repair|fix|install|fit|treat|coach)\b/i;

/** Such as "do you sell", if the question asks whether something is on offer. */
export const asksIfOffered = (question: string) => ASKS_IF_OFFERED.exec(question)?.[0];

/** "I want a bike". Without its lead-in, "I want to know about your bikes" is not one. */
export const asksNothing = (core: string) => /^(?:i|we)\b[^?]*$/i.test(core);

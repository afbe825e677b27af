// Which words beside a price name something for sale.
import { tidy } from "@/shared/extractors/dom";
import type { FoundItem } from "@/shared/contracts/sources/capture";
import { type Price, withoutLength } from "./read-amounts";

const MOST_WORDS_IN_A_NAME = 12;

export interface Item extends FoundItem {
  /** The heading that it stands under. */
  section?: string;
}

/** Amounts that buy nothing. */
export const IS_NO_OFFER =
  /\b(?:ship(?:ping|s)?|delivery|postage|parking|gratuity|deposit|save|savings?|rebate|income|average|(?<=^|[\d%] )off|discount|voucher|surcharge|an (?:extra|additional)|(?:cancell?ation|late|booking|no-show) (?:fee|charge)|orders? (?:over|above)|spend|minimum|up to(?! \d+ ?\p{L})|worth|valued?|subtotal|total(?! \p{L})|cart|basket|instal+ments?|interest-free|payments of|million|billion|trillion|envíos?|descuento|ahorr[aoe]s?|señal|fianza|penalización|suplemento|recargo|livraison|réduction|acompte|versand(?:kosten)?|rabatt|anzahlung|desconto|frete|portes)\b/iu;
/** What stands beside a price without naming anything. */
export const FILLER =
  /\b(?:(?:starting |starts |prices? )?from|(?:starting|starts) at|only|just|now|each|(?:sale|regular|unit|our) price|prices?|cost|(?:(?:per|an?|every) |(?<=\/ ?))(?:person|session|lesson|class|hour|night|visit|month)|por (?:persona|sesión|clase|hora)|pp|(?:vat|tax) included|incl?\.? (?:vat|tax)|book(?: now)?|buy(?: now)?|order now|desde|partir de|precio|prix|preis|preço|USD|EUR|GBP)\b/gi;

/** Of what follows a price, only the next words are about it. */
export const isOffer = (before: string, after: string) =>
  !IS_NO_OFFER.test(before) && !IS_NO_OFFER.test(after.trim().split(" ", 2).join(" "));

export function nameIn(words: string) {
  const name = tidy(
    withoutLength(words)
      .replace(/\(\s*\)/g, "")
      .replace(/(?:\. ?){3,}|…|_{3,}/g, " "),
  );
  const trimmed = tidy(
    name.replace(
      new RegExp(`(?:[\\s:,|·–—(/+-]|(?<= )[aà](?= partir)|${FILLER.source})+$`, "i"),
      "",
    ),
  ).replace(/^[\s:,|·–—)/-]+/, "");
  const isName =
    /\p{L}{2}/u.test(trimmed.replace(FILLER, "")) &&
    trimmed.split(" ").length <= MOST_WORDS_IN_A_NAME;
  return isName && !/[.!?] \p{Lu}|[.!?]$/u.test(trimmed)
    ? trimmed.charAt(0).toUpperCase() + trimmed.slice(1)
    : "";
}

export const toItem = (
  title: string,
  { price, currency, isFrom }: Pick<Price, "price" | "currency" | "isFrom">,
  quote: string,
  minutes: number | undefined,
): Item => ({ title, price, currency, minutes, isFrom, quote });

/** It takes the currency of its neighbours. */
export const FREE = { price: "0.00", currency: "", isFrom: false };
export const SAYS_FREE = /\b(?:free|complimentary|no charge|gr[aá]tis|gratuit[aeo]?|kostenlos)$/i;

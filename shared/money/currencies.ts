import { countryOfZone } from "@/shared/time/countries";

export const CURRENCIES = ["USD", "EUR", "GBP", "INR", "AED"] as const;
export type Currency = (typeof CURRENCIES)[number];

/** Units to one US dollar. A team can edit them; they price stablecoin payments and nothing else. */
export const DEFAULT_RATES: Record<Currency, number> = {
  USD: 1,
  EUR: 0.92,
  GBP: 0.79,
  INR: 83.12,
  AED: 3.67,
};

const COUNTRIES_BY_CURRENCY: Partial<Record<Currency, string>> = {
  EUR: "AT BE DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK",
  GBP: "GB",
  INR: "IN",
  AED: "AE",
};

/** Dollars, wherever we don't offer the country's own. */
export function currencyOfZone(zone: string): Currency {
  const country = countryOfZone(zone);
  return (
    CURRENCIES.find((each) => country && COUNTRIES_BY_CURRENCY[each]?.includes(country)) ?? "USD"
  );
}

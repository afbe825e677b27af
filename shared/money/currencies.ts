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

const ZONES_BY_COUNTRY = {
  IN: "Asia/Kolkata Asia/Calcutta",
  AE: "Asia/Dubai",
  GB: "Europe/London Europe/Belfast",
  AT: "Europe/Vienna",
  BE: "Europe/Brussels",
  DE: "Europe/Berlin",
  EE: "Europe/Tallinn",
  ES: "Europe/Madrid Atlantic/Canary",
  FI: "Europe/Helsinki",
  FR: "Europe/Paris",
  GR: "Europe/Athens",
  HR: "Europe/Zagreb",
  IE: "Europe/Dublin",
  IT: "Europe/Rome",
  LT: "Europe/Vilnius",
  LU: "Europe/Luxembourg",
  LV: "Europe/Riga",
  MT: "Europe/Malta",
  NL: "Europe/Amsterdam",
  PT: "Europe/Lisbon Atlantic/Madeira Atlantic/Azores",
  SI: "Europe/Ljubljana",
  SK: "Europe/Bratislava",
};

const OUTSIDE_THE_EURO: Record<string, Currency> = { IN: "INR", AE: "AED", GB: "GBP", US: "USD" };

/** The map holds only the countries whose currency we offer. Every other zone counts as the US. */
export function currencyOfZone(zone: string): Currency {
  const [country = "US"] =
    Object.entries(ZONES_BY_COUNTRY).find(([, zones]) => zones.split(" ").includes(zone)) ?? [];
  return OUTSIDE_THE_EURO[country] ?? "EUR";
}

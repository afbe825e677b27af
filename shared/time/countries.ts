// The countries whose currency or dialling code we start a form with.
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
  AU: "Australia/Sydney Australia/Melbourne Australia/Brisbane Australia/Perth Australia/Adelaide Australia/Hobart Australia/Darwin",
  BR: "America/Sao_Paulo America/Bahia America/Fortaleza America/Recife America/Manaus",
  CH: "Europe/Zurich",
  CN: "Asia/Shanghai",
  JP: "Asia/Tokyo",
  KR: "Asia/Seoul",
  MX: "America/Mexico_City America/Monterrey America/Cancun America/Tijuana",
  NZ: "Pacific/Auckland",
  RU: "Europe/Moscow",
  SG: "Asia/Singapore",
  ZA: "Africa/Johannesburg",
};

export type Country = keyof typeof ZONES_BY_COUNTRY;
export const COUNTRIES = Object.keys(ZONES_BY_COUNTRY) as Country[];

export const countryOfZone = (zone: string) =>
  COUNTRIES.find((country) => ZONES_BY_COUNTRY[country].split(" ").includes(zone));

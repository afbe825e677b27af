import { getCountries, getCountryCallingCode, parsePhoneNumberFromString } from "libphonenumber-js";
import { COUNTRIES, countryOfZone } from "@/shared/time/countries";
import { plainNumber, readPhone } from "./typed-text";

const FIRST_CODES = {
  "+1": "US/Canada",
  "+44": "UK",
  "+91": "India",
  "+49": "Germany",
  "+33": "France",
  "+61": "Australia",
  "+86": "China",
  "+81": "Japan",
  "+7": "Russia",
  "+55": "Brazil",
  "+27": "South Africa",
  "+82": "South Korea",
  "+52": "Mexico",
  "+971": "UAE",
  "+65": "Singapore",
};

const countryNames = new Intl.DisplayNames("en", { type: "region" });
const OTHER_CODES = COUNTRIES.map(
  (country) => [`+${getCountryCallingCode(country)}`, countryNames.of(country) ?? country] as const,
)
  .filter(([code]) => !(code in FIRST_CODES))
  .toSorted(([, a], [, b]) => a.localeCompare(b));

export const DIALLING_CODES: Record<string, string> = {
  ...FIRST_CODES,
  ...Object.fromEntries(OTHER_CODES),
};

export function codeOfZone(zone: string) {
  const country = countryOfZone(zone);
  return country ? `+${getCountryCallingCode(country)}` : "+1";
}

/** The listed code that a number begins with, if it was typed with one. */
export const detectCode = (typed: string) =>
  Object.keys(DIALLING_CODES).find((code) =>
    plainNumber(typed)
      .replace(/[^\d+]/g, "")
      .replace(/^00/, "+")
      .startsWith(code),
  );

function checkIndian(digits: string) {
  const national = digits.length > 10 ? digits.replace(/^(?:0?91)?0?(?=\d{10}$)/, "") : digits;
  if (national.length !== 10) return { error: "Indian mobile numbers must be 10 digits" };
  if (!/^[6-9]/.test(national))
    return { error: "Indian mobile numbers must start with 6, 7, 8, or 9" };
  return { phone: `+91 ${national.slice(0, 5)} ${national.slice(5)}` };
}

/**
 * Gives the number as it is stored (its code, a space, then its country's format), or what is
 * wrong with it. A code that was typed wins over the one that was picked.
 */
export function checkPhone(text: string, pickedCode?: string): { phone?: string; error?: string } {
  if (!plainNumber(text)) return {};
  const { phone, error } = readPhone(text);
  if (error) return { error };
  const typed = phone.replace(/^00/, "+");
  const digits = typed.replace(/\D/g, "");

  const hasCode = typed.startsWith("+");
  const code = hasCode ? detectCode(typed) : pickedCode;
  if (code === "+91") return checkIndian(hasCode ? digits.slice(2) : digits);

  const parsed = parsePhoneNumberFromString(typed, { defaultCallingCode: code?.slice(1) });
  if (parsed?.isPossible()) return { phone: parsed.formatInternational() };
  return code ? { error: `Invalid phone format for ${DIALLING_CODES[code]}` } : { phone: typed };
}

/** Without the 0 that is dialled only at home, or a country code that was typed twice. */
export function toNationalNumber(countryCode: string, number: string) {
  const defaultCallingCode = countryCode.slice(1);
  if (!getCountries().some((each) => getCountryCallingCode(each) === defaultCallingCode))
    return number;
  const parsed = parsePhoneNumberFromString(number.replace(/^00/, "+"), { defaultCallingCode });
  return parsed?.countryCallingCode === defaultCallingCode ? parsed.nationalNumber : number;
}

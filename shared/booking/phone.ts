import { parsePhoneNumberFromString } from "libphonenumber-js";

export const DIALLING_CODES: Record<string, string> = {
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

/** The listed code that a number begins with, if it was typed with one. */
export const detectCode = (typed: string) =>
  Object.keys(DIALLING_CODES).find((code) =>
    typed
      .replace(/[^\d+]/g, "")
      .replace(/^00/, "+")
      .startsWith(code),
  );

function checkIndian(digits: string) {
  const national = digits.length > 10 ? digits.replace(/^91/, "") : digits;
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
  const typed = text.trim().replace(/^00/, "+");
  if (!typed) return {};
  const digits = typed.replace(/\D/g, "");
  if (digits.length < 6) return { error: "Phone number is too short" };
  if (!/^\+?[\d\s().-]+$/.test(typed) || digits.length > 20) {
    return { error: "Please enter a valid phone number" };
  }

  const hasCode = typed.startsWith("+");
  const code = hasCode ? detectCode(typed) : pickedCode;
  if (code === "+91") return checkIndian(hasCode ? digits.slice(2) : digits);

  const parsed = parsePhoneNumberFromString(typed, { defaultCallingCode: code?.slice(1) });
  if (parsed?.isPossible()) return { phone: parsed.formatInternational() };
  return code ? { error: `Invalid phone format for ${DIALLING_CODES[code]}` } : { phone: typed };
}

// What has a form: a street address, a phone number, an e-mail address.
import { EMAIL, IS_DATE_OR_HOURS, looksDialled, PHONE } from "@/shared/text/contact-patterns";

const NAME = String.raw`\p{Lu}[\p{L}'’.-]{0,40}`;
const NUMBER = String.raw`\d{1,5}[a-zA-Z]?(?:[-–/]\d{1,4})?`;
const STREET_LAST = `Street|St|Road|Rd|Lane|Ln|Avenue|Ave|Drive|Dr|Way|Boulevard|Blvd|Place|Pl|Square|Sq|Court|Ct|Close|Crescent|Terrace|Row|Parade|Hill|Gardens|Grove|Mews|Walk|Quay|Wharf|Yard|Highway|Hwy|Parkway|Broadway|Circle|Cir|Trail|Loop|Pike|Plaza|Pkwy|Freeway|Fwy|Marg|Nagar`;
const STREET_FIRST = String.raw`[Rr]ue|[Aa]venue|[Bb]oulevard|[Pp]lace|[Cc]hemin|[Aa]llée|[Qq]uai|[Ii]mpasse|[Rr]oute`;
const NUMBER_LAST = String.raw`Calle|C/|Avenida|Avda\.|Av\.|Plaza|Paseo|Carrer|Carrera|Camino|Rua|Praça|Travessa|Largo|Alameda`;
/** A "ring" counts only before a postcode, since so many English words end in it. */
const STREET_JOINED = String.raw`(?:[Ss]tra(?:ß|ss)e|[Ss]tr\.|[Ww]eg|[Pp]latz|[Aa]llee|[Gg]asse|[Dd]amm|[Uu]fer|ring(?= \d{1,3}[a-z]?,?\s\d{4,5} ))`;

/** "Suite B104" or "#D4", after its street. */
const UNIT = String.raw`(?:\.?,?\s(?:(?:Suite|SUITE|Ste\.?|STE\.?|Unit|Apt\.?|Floor) #?|# ?)[A-Z\d][\w-]{0,6})?`;

/** "bajo" or "2º B", after a Spanish street's number. */
const FLOOR = String.raw`(?:,? (?:bajo|entresuelo|(?:local|piso|planta|puerta) \w{1,3}|\d{1,2}\.?[ºª°](?: ?[A-Z]| izda| dcha)?)(?!\p{L}))*`;

const UK_POSTCODE = String.raw`[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}`;

const STREET = [
  String.raw`(?:(?:Unit|Suite|Shop|Studio|Flat|Floor|Level) \w+, )?${NUMBER},? (?:(?:${NAME}|\d+(?:st|nd|rd|th)) ){1,3}(?:${STREET_LAST})\b(?:\.(?=,|\n))?(?: (?:[NS][EW]?|[EW])\b)?${UNIT}`,
  String.raw`${NUMBER}(?: bis)?,? (?:${STREET_FIRST})(?: (?:d[eu]s?|la|[dl]['’]\p{L}+))*(?: ${NAME}){1,4}`,
  String.raw`(?:${NUMBER_LAST})(?: [\p{L}'’.]+){1,5},? (?:n[º°o]\.? ?)?${NUMBER}\b${FLOOR}`,
  String.raw`(?:${NAME} )?\p{Lu}?[\p{L}-]{0,40}${STREET_JOINED} ${NUMBER}\b`,
  // A house with a name and no number is known by the postcode that follows.
  String.raw`(?:(?:Unit|Suite|Shop|Studio) \w+,\s${NAME}(?: ${NAME}){0,3},?\s)?(?:${NAME} ){1,2}(?:${STREET_LAST})(?=(?:,?\s${NAME}){1,4},?\s${UK_POSTCODE})`,
].join("|");
/** A town, a county or a postcode: a few words, each with a capital or a digit. */
const PART = String.raw`(?!(?:Tel|Phone|Call|Fax|E-?mail|Contact|Hours|Horario|Open(?:ing)?|Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:\b|[a-z]*day|[eé][fp])|\p{Lu}[:.] ?[\d+(\p{Ll}]|[+(0][\d ()]{8}|\d{3}[-. ]\d{2,3}[-. ]\d\d)[\p{Lu}\d][\p{L}\d'’-]*(?: (?:(?:on|upon|am|de|do|sur) )?[\p{Lu}\d][\p{L}\d'’-]*){0,3}(?![\p{L}\d@]| \p{Ll}+ \p{Ll})`;
/** A table's cell has lost the breaks between an address's lines, but still ends in its postcode. */
const UP_TO_POSTCODE = String.raw`(?:${NAME},? ){1,2}(?:${UK_POSTCODE}|[A-Z]{2,3} \d{4,5})\b`;
const ADDRESS = new RegExp(
  String.raw`(?<![\p{L}\d\p{Sc}])(?:${STREET})(?:(?:,\s|\n| [·•|] | (?=[A-Z\d]{2}|${UP_TO_POSTCODE}))${PART}){0,4}`,
  "gu",
);
const LABELLED_ADDRESS =
  /^(?:our )?(?:address|dirección|adresse|anschrift|endereço|morada|पता|العنوان) ?:\s*(.{8,200}?)\.?$/gimu;

/** Eight digits or more, and not the end of a link or of a longer figure. */
const WHOLE_PHONE = new RegExp(String.raw`(?<![/=.,-])(?=(?:\D{0,2}\d){8})${PHONE.source}`, "gu");
/** "976 55 01 38", where numbers have no leading 0, with nothing else on its line. */
const IS_GROUPED_LINE = /^\d{3} (?:\d\d \d\d \d\d|\d{3} \d{3,4})(?:\n|$)/;
const CALLS =
  /(?:\bt[eé]l|phone|call|ring|mobile|whatsapp|llam|appel|ruf|lig[ua]|फोन|फ़ोन|هاتف|اتصل)\D{0,25}$/i;
const IS_OTHER_NUMBER =
  /\b(?:fax|vat|iban|company|registered|reg|charity|account|sort|siret|nif|cif|ust|isbn|licen[cs]e)\b\D{0,20}$/i;

/** A footer's credit, or where to take a grievance. */
export const IS_SOMEONE_ELSES =
  /\b(?:(?:web ?site|site|design(?:ed)?|built|powered|hosted|photos?|photography) by|ombudsman|regulator|samaritans)\b/i;

const addressesIn = (text: string) => {
  const streets = text
    .match(ADDRESS)
    ?.map((address) => address.trim().replace(/,?\n| [·•|] /g, ", "));
  return (
    streets ??
    [...text.matchAll(LABELLED_ADDRESS)].flatMap(([, it]) => (it?.includes("@") ? [] : (it ?? [])))
  );
};

const phonesIn = (text: string) =>
  [...text.matchAll(WHOLE_PHONE)].flatMap(({ 0: phone, index }) => {
    const before = text.slice(0, index);
    const standsAlone = /(?:^|\n)$/.test(before) && IS_GROUPED_LINE.test(text.slice(index));
    const isPhone = looksDialled(phone) || standsAlone || CALLS.test(before);
    return isPhone && !IS_OTHER_NUMBER.test(before) && !IS_DATE_OR_HOURS.test(phone) ? phone : [];
  });

const emailsIn = (text: string) => text.match(EMAIL)?.filter((it) => !/no-?reply/i.test(it)) ?? [];

export const CONTACT_FINDERS = { address: addressesIn, phone: phonesIn, email: emailsIn };
export type ContactKind = keyof typeof CONTACT_FINDERS;

export const withoutContacts = (text: string) =>
  Object.values(CONTACT_FINDERS)
    .flatMap((find) => find(text))
    .reduce((rest, contact) => rest.replace(contact, ""), text);

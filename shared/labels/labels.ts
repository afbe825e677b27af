/** Translations, by the English label. */
export type Labels = Record<string, string>;

let labels: Labels = {};
let locale: string | undefined;

/** A visitor's page calls this once, before it draws anything. Everything else stays in English. */
export function speak(translations: Labels, dateLocale: string) {
  labels = translations;
  locale = dateLocale;
}

/** For dates beside the labels. Undefined leaves the choice to the browser. */
export const labelLocale = () => locale;

export function translate(
  translations: Labels,
  label: string,
  values: Record<string, string | number> = {},
) {
  const text = (Object.hasOwn(translations, label) && translations[label]) || label;
  return text.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot));
}

/** A label in the page's language, with its `{slots}` filled. Call it while drawing, not on import. */
export const t = (label: string, values?: Record<string, string | number>) =>
  translate(labels, label, values);

/** One language, where several are in use at once, as on the server. */
export interface Wording {
  locale: string;
  t: typeof t;
}

/** Marks a label in a table, for the translations' test to find. Pass it to `t` when drawing. */
export const translatable = (label: string) => label;

import { type Labels, translate, type Wording } from "@/shared/labels/labels";

const RIGHT_TO_LEFT = new Set(["ar"]);

const files = import.meta.glob<{ language: string; labels: Labels }>(
  "../../../shared/labels/translations/*.json",
  { eager: true, import: "default" },
);
const translations = new Map(Object.values(files).map((file) => [file.language, file.labels]));

/** `language` is a tag such as "pt" or "pt-BR". One with no translation gets English. */
export function labelsFor(language: string) {
  const code = language.toLowerCase().replace(/-.*/, "");
  const labels = translations.get(code);
  const direction = RIGHT_TO_LEFT.has(code) ? ("rtl" as const) : ("ltr" as const);
  return { labels, language: labels && { code, direction } };
}

/** For the agent's own set phrases, which no model translates. */
export function wordingOf(agent: { language: string }): Wording {
  const { labels = {}, language } = labelsFor(agent.language);
  return { locale: language?.code ?? "en", t: (label, values) => translate(labels, label, values) };
}

import type { Parsed } from "./parse-mail.worker";

export const valuesOf = ({ headers }: Pick<Parsed, "headers">, wanted: string) =>
  headers.filter(({ name }) => name === wanted).map(({ value }) => value);

export const valueOf = (mail: Pick<Parsed, "headers">, name: string) =>
  valuesOf(mail, name)[0] ?? "";

/** Only printable ASCII, so that one is safe to put into a header of ours. */
export const idsIn = (text: string): string[] => text.match(/<[!-;=?-~]{1,250}>/g) ?? [];

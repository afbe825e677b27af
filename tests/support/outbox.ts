import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { simpleParser } from "mailparser";

/** The mail that a server without SMTP has written for one address. */
export async function readOutbox(dataDir: string, address: string) {
  const folder = join(dataDir, "outbox");
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith(".eml"));
  const mails = await Promise.all(
    names.map(async (name) => simpleParser(await readFile(join(folder, name)))),
  );
  return mails.filter(({ to }) =>
    [to ?? []].flat().some(({ value }) => value[0]?.address === address),
  );
}

export const firstLinkIn = (text = "") => /https?:\/\/\S+/.exec(text)?.[0] ?? "";

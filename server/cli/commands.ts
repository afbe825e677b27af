import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { ensureAccount } from "@/server/features/accounts/ensure-account";
import { issueSignInLink } from "@/server/features/accounts/sign-in-links";
import { issueMemberToken } from "@/server/features/accounts/tokens";
import type { Manifest } from "@/server/features/operations/backup/format";
import { writeBackup } from "@/server/features/operations/backup/write-backup";
import { examine } from "@/server/features/operations/doctor/examine";
import { SetupError } from "@/server/platform/config/settings";
import type { Platform } from "@/server/platform/platform";
import { emailAddress } from "@/shared/contracts/fields";

function readEmail([given]: string[]) {
  const email = emailAddress.safeParse(given);
  if (!email.success) throw new SetupError("Give an e-mail address after the command.");
  return email.data;
}

export function describeBackup({ tables, files }: Manifest) {
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  return `${rows.toLocaleString("en")} rows and ${files.length.toLocaleString("en")} files`;
}

/** Commands that need the database. Each returns what to print. */
export const commands = {
  "login-link": ({ transact }, args) =>
    transact(async (tx) => {
      const { email } = await ensureAccount(tx, readEmail(args));
      return issueSignInLink(tx, { email });
    }),

  "api-key": ({ transact }, args) =>
    transact(async (tx) => {
      const { id, personalTeamId } = await ensureAccount(tx, readEmail(args));
      const holder = { accountId: id, teamId: personalTeamId };
      return (await issueMemberToken(tx, "apiKey", holder, "From the command line")).token;
    }),

  async backup(platform, [file = ""]) {
    if (!existsSync(dirname(file))) throw new SetupError(`There is no folder ${dirname(file)}.`);
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
      throw new SetupError(`${file} is not a file. Give the name for the backup.`);
    return `Saved ${describeBackup(await writeBackup(platform, file))} to ${file}.`;
  },

  async doctor(platform) {
    const findings = await examine(platform);
    const report = findings
      .map(({ status, subject, detail }) => `${status.padEnd(8)} ${subject.padEnd(15)} ${detail}`)
      .join("\n");
    if (findings.some(({ status }) => status === "broken")) throw new SetupError(report);
    return report;
  },
} satisfies Record<string, (platform: Platform, args: string[]) => Promise<string>>;

export type CommandName = keyof typeof commands;

export const isCommandName = (name: string): name is CommandName => Object.hasOwn(commands, name);

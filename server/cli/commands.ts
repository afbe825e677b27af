import { ensureAccount } from "@/server/features/accounts/ensure-account";
import { issueSignInLink } from "@/server/features/accounts/sign-in-links";
import { issueMemberToken } from "@/server/features/accounts/tokens";
import { SetupError } from "@/server/platform/config/settings";
import type { Platform } from "@/server/platform/platform";
import { emailAddress } from "@/shared/contracts/fields";

function readEmail([given]: string[]) {
  const email = emailAddress.safeParse(given);
  if (!email.success) throw new SetupError("Give an e-mail address after the command.");
  return email.data;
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
} satisfies Record<string, (platform: Platform, args: string[]) => Promise<string>>;

export type CommandName = keyof typeof commands;

export const isCommandName = (name: string): name is CommandName => Object.hasOwn(commands, name);

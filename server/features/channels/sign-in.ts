// Connecting an account by approving the operator's app at its provider.
import { z } from "zod";
import { defineTicket } from "@/server/features/accounts/tickets";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { Member } from "@/server/platform/actor";
import type { Config } from "@/server/platform/config/config";
import { assertSetUp, consentUrl, exchangeCode } from "@/server/platform/oauth";
import type { Platform, Tx } from "@/server/platform/platform";
import { AppError, InvalidField } from "@/shared/contracts/errors";
import { CHANNEL_SIGN_IN_PATH } from "@/shared/paths/admin";
import { type Connecting, parseFields, tryAndSave } from "./connections";
import { channelOf } from "./registry";

type SigningIn = Connecting & { provider: string };

const stateTicket = defineTicket({
  purpose: "channel",
  validMinutes: 30,
  payload: z.object({
    tokenId: z.string(),
    agentId: z.string(),
    kind: z.string(),
    provider: z.string(),
    settings: z.record(z.string(), z.string()),
  }),
});

function openSignIn(config: Config, input: SigningIn) {
  const channel = channelOf(input);
  const signIn = Object.entries(channel.signIns ?? {}).find(
    ([name]) => name === input.provider,
  )?.[1];
  if (!signIn)
    throw new InvalidField(`${channel.title} has no sign-in with ${input.provider}.`, "provider");
  const fields = parseFields(channel, signIn.fields, input.settings);
  const redirectUri = config.PUBLIC_URL + CHANNEL_SIGN_IN_PATH;
  const app = { ...signIn.app(config, fields), redirectUri };
  assertSetUp(
    app,
    `sign in with ${app.name}`,
    `Its operator gets them by registering an app with ${app.name}, whose redirect address is ${redirectUri}.`,
  );
  return { channel, signIn, fields, app };
}

export async function startSignIn(tx: Tx, actor: Member, input: SigningIn) {
  await requireAgent(tx, actor, input.agentId);
  const { fields, app } = openSignIn(tx.config, input);
  const state = await stateTicket.issue(tx, { ...input, settings: fields, tokenId: actor.tokenId });
  return { authUrl: consentUrl(app, { state }) };
}

export async function finishSignIn(
  platform: Platform,
  actor: Member,
  { code, state }: { code: string; state: string },
) {
  const began = await platform.transact((tx) => stateTicket.spend(tx, state));
  if (began?.tokenId !== actor.tokenId)
    throw new AppError(
      400,
      "link_expired",
      "That attempt has expired, or began in another browser. Start again.",
    );
  const { agentId } = began;
  await requireAgent(platform.db, actor, agentId);
  const { channel, signIn, fields, app } = openSignIn(platform.config, began);
  const { refresh_token: refreshToken } = await exchangeCode(app, code);
  if (!refreshToken)
    throw new AppError(
      502,
      "provider_failed",
      `${app.name} gave no lasting access. Start again, and allow all that is asked.`,
    );
  const settings = signIn.settingsOf(fields, refreshToken);
  return { ...(await tryAndSave(platform, actor, agentId, channel, settings)), agentId };
}

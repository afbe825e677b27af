// A mailbox's password, or a token from Google or Microsoft.
import { googleApp, microsoftApp, oauthAppSettings } from "@/server/features/accounts/oauth-apps";
import type { Config } from "@/server/platform/config/config";
import { GrantError, isSetUp, refreshGrant } from "@/server/platform/oauth";
import { ChannelFault, type Line, type SignIn } from "../../channel";
import { findServers, MailFault, type Settings, type Side, typedSettings } from "./servers";

type Grant = NonNullable<Settings["grant"]>;
type Owner = Pick<Line<Settings>, "platform" | "settings" | "saveSettings">;

const MICROSOFT_SCOPE =
  "offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send";

function appOf(config: Config, provider: Grant["provider"], address: string) {
  const apps = config.of(oauthAppSettings);
  const [app, params] =
    provider === "Google"
      ? // Without `prompt`, only the first consent gives a refresh token.
        [
          googleApp(apps),
          { scope: "https://mail.google.com/", access_type: "offline", prompt: "consent" },
        ]
      : [
          { ...microsoftApp(apps), tokenParams: { scope: MICROSOFT_SCOPE } },
          { scope: MICROSOFT_SCOPE },
        ];
  return { ...app, authParams: { ...params, login_hint: address } as Record<string, string> };
}

const signInWith = (provider: Grant["provider"]): SignIn<Settings> => ({
  fields: typedSettings.pick({ address: true }),
  app: (config, { address = "" }) => appOf(config, provider, address),
  settingsOf: ({ address = "" }, refreshToken) => ({ address, grant: { provider, refreshToken } }),
});

export const signIns = { Google: signInWith("Google"), Microsoft: signInWith("Microsoft") };

/** Each login gets a new one. They are few, and so none can have expired. */
async function fetchToken({ platform, settings, saveSettings }: Owner, grant: Grant) {
  const { provider } = grant;
  const app = appOf(platform.config, provider, settings.address);
  const lacksApp = `${provider} does not accept this server's app. Its operator must check the app's id and secret.`;
  if (!isSetUp(app)) throw new ChannelFault("broken", lacksApp);
  const granted = await refreshGrant(app, grant.refreshToken).catch((error: unknown) => {
    if (!(error instanceof GrantError)) throw error;
    if (!error.refusedWith) throw new ChannelFault("busy", error.message);
    const withdrawn = `${provider} has withdrawn access to the mailbox. Sign in with ${provider} again.`;
    throw new ChannelFault("broken", error.reason.includes("client") ? lacksApp : withdrawn);
  });
  if (granted.refresh_token)
    await saveSettings({ ...settings, grant: { provider, refreshToken: granted.refresh_token } });
  return granted.access_token;
}

export async function openMailbox(owner: Owner) {
  const { config } = owner.platform;
  const { address, username = address, password, grant } = owner.settings;
  return {
    ...findServers(config, owner.settings),
    config,
    address,
    provider: grant?.provider,
    login: grant
      ? { user: address, accessToken: await fetchToken(owner, grant) }
      : { user: username, pass: password },
  };
}

export type Mailbox = Awaited<ReturnType<typeof openMailbox>>;

export function loginRefused(mailbox: Mailbox, side: Side) {
  const { provider, address } = mailbox;
  if (provider)
    return new MailFault(
      "broken",
      `${provider} refuses ${side === "imapHost" ? "IMAP" : "SMTP"} for ${address}. Sign in as that address, and have it switched on for the account.`,
      "address",
    );
  return new MailFault(
    "broken",
    `${mailbox[side]} does not accept the password. Make a new app password, since the one that you sign in with is often refused.`,
    "password",
  );
}

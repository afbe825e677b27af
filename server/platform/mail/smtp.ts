import { z } from "zod";
import type { Config } from "../config/config";
import { httpUrl } from "../config/settings";
import { GrantError, grantToApp } from "../oauth";

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };
const SMTP_SCOPE = "https://outlook.office365.com/.default";
/** A token is not used in its last minutes. */
const SPARE_SECONDS = 300;

/** Microsoft 365 takes no passwords. With these, the one in `SMTP_URL` is an app's client secret. */
export const smtpSettings = z
  .object({
    SMTP_MICROSOFT_TENANT: z
      .string()
      .regex(/^[\w.-]+$/, "must be the tenant's id or domain")
      .optional(),
    SMTP_MICROSOFT_CLIENT_ID: z.string().optional(),
    MICROSOFT_LOGIN_URL: httpUrl.default("https://login.microsoftonline.com"),
  })
  .refine((given) => !given.SMTP_MICROSOFT_TENANT === !given.SMTP_MICROSOFT_CLIENT_ID, {
    path: ["SMTP_MICROSOFT_TENANT"],
    error: "must be given together with the app's client id",
  });
type SmtpSettings = z.output<typeof smtpSettings>;

/** By the settings that it was granted for, so that saving others asks again. */
const tokens = new WeakMap<SmtpSettings, { token: string; usableUntil: number }>();

async function microsoftToken(settings: SmtpSettings, clientSecret: string) {
  const kept = tokens.get(settings);
  if (kept && kept.usableUntil > Date.now()) return kept.token;

  const app = {
    name: "Microsoft",
    clientId: settings.SMTP_MICROSOFT_CLIENT_ID,
    clientSecret,
    tokenUrl: `${settings.MICROSOFT_LOGIN_URL}/${settings.SMTP_MICROSOFT_TENANT}/oauth2/v2.0/token`,
  };
  if (!clientSecret) throw new Error("Give the app's client secret as the password in SMTP_URL.");
  const grant = await grantToApp(app, SMTP_SCOPE).catch((error: unknown) => {
    if (!(error instanceof GrantError && error.refusedWith)) throw error;
    throw new Error(
      `Microsoft refused the app (${error.reason}). Check its tenant, id and secret.`,
    );
  });
  const usableUntil = Date.now() + ((grant.expires_in ?? 0) - SPARE_SECONDS) * 1000;
  tokens.set(settings, { token: grant.access_token, usableUntil });
  return grant.access_token;
}

export async function openSmtp(config: Config, url: string) {
  const { createTransport } = await import("nodemailer");
  const settings = config.of(smtpSettings);
  if (!settings.SMTP_MICROSOFT_TENANT) return createTransport({ url, ...TIMEOUTS });

  const server = new URL(url);
  const user = decodeURIComponent(server.username);
  const accessToken = await microsoftToken(settings, decodeURIComponent(server.password));
  Object.assign(server, { username: "", password: "" });
  return createTransport({
    url: server.href,
    auth: { type: "OAuth2", user, accessToken },
    ...TIMEOUTS,
  });
}

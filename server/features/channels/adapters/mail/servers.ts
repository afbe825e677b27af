// Which servers hold a mailbox, and how one is safely reached.
import { isIP } from "node:net";
import { z } from "zod";
import type { Config } from "@/server/platform/config/config";
import { resolveHost } from "@/server/platform/outbound/guard";
import { hostAndPort, outboundSettings } from "@/server/platform/outbound/settings";
import { AppError } from "@/shared/contracts/errors";
import { emailAddress } from "@/shared/contracts/fields";
import { ChannelFault, type FaultKind } from "../../channel";

const server = z
  .string()
  .toLowerCase()
  .refine(
    (typed) => hostAndPort.safeParse(typed).success && URL.canParse(`tcp://${typed}`),
    "Give only the server's name, and any port: mail.example.com:993.",
  );

export const typedSettings = z.object({
  address: emailAddress,
  password: z.string(),
  imapHost: server.optional(),
  smtpHost: server.optional(),
  username: z.string().optional(),
  verifier: z.string().toLowerCase().optional(),
});

export interface Settings extends Partial<z.output<typeof typedSettings>> {
  address: string;
  grant?: { provider: "Google" | "Microsoft"; refreshToken: string };
}

export const operatorSettings = z.object({
  GOOGLE_IMAP_HOST: server.default("imap.gmail.com"),
  GOOGLE_SMTP_HOST: server.default("smtp.gmail.com"),
  MICROSOFT_IMAP_HOST: server.default("outlook.office365.com"),
  MICROSOFT_SMTP_HOST: server.default("smtp.office365.com"),
});

/** While connecting, it is shown beside its field. */
export class MailFault extends ChannelFault {
  constructor(
    kind: FaultKind,
    message: string,
    readonly field: "address" | "password" | "imapHost" | "smtpHost",
  ) {
    super(kind, message);
  }
}

/** Whose Authentication-Results is believed. Any other could have come with the mail. */
export interface Verifier {
  name?: string;
  /** Microsoft's is the topmost, and often has no name. */
  isTopmost?: boolean;
}

export interface Servers {
  imapHost: string;
  smtpHost: string;
  verifier?: Verifier;
  /** It keeps a copy of what SMTP sends. */
  filesSentMail?: boolean;
}

function listProviders(config: Config): Record<string, Servers & { domains: RegExp }> {
  const hosts = config.of(operatorSettings);
  return {
    Google: {
      domains: /^(?:gmail|googlemail)\.com$/,
      imapHost: hosts.GOOGLE_IMAP_HOST,
      smtpHost: hosts.GOOGLE_SMTP_HOST,
      verifier: { name: "mx.google.com" },
      filesSentMail: true,
    },
    Microsoft: {
      domains: /^(?:outlook|hotmail|live|msn)\.(?:com?\.)?[a-z]{2,3}$/,
      imapHost: hosts.MICROSOFT_IMAP_HOST,
      smtpHost: hosts.MICROSOFT_SMTP_HOST,
      verifier: { isTopmost: true },
      filesSentMail: true,
    },
    Apple: {
      domains: /^(?:icloud|me|mac)\.com$/,
      imapHost: "imap.mail.me.com",
      smtpHost: "smtp.mail.me.com",
    },
    Yahoo: {
      domains: /^(?:yahoo\.(?:com|co\.uk|co\.in|com\.au|com\.br|ca|de|es|fr|in|it)|ymail\.com)$/,
      imapHost: "imap.mail.yahoo.com",
      smtpHost: "smtp.mail.yahoo.com",
    },
    AOL: { domains: /^aol\.com$/, imapHost: "imap.aol.com", smtpHost: "smtp.aol.com" },
    Fastmail: {
      domains: /^fastmail\.(?:com|fm)$/,
      imapHost: "imap.fastmail.com",
      smtpHost: "smtp.fastmail.com",
    },
    Zoho: {
      domains: /^zoho(?:mail)?\.com$/,
      imapHost: "imap.zoho.com",
      smtpHost: "smtp.zoho.com",
      filesSentMail: true,
    },
    GMX: { domains: /^gmx\.(?:de|net|at|ch)$/, imapHost: "imap.gmx.net", smtpHost: "mail.gmx.net" },
  };
}

export const domainOf = (address: string) => address.slice(address.lastIndexOf("@") + 1);

const withoutUsualPort = (host?: string) => host?.replace(/:(?:993|143|587|465)$/, "");

export function findServers(config: Config, settings: Settings): Servers {
  const { address, grant } = settings;
  const [name, known] =
    Object.entries(listProviders(config)).find(([provider, { domains, imapHost }]) => {
      if (grant) return provider === grant.provider;
      if (settings.imapHost) return withoutUsualPort(settings.imapHost) === imapHost;
      return domains.test(domainOf(address));
    }) ?? [];
  if (name === "Microsoft" && !grant)
    throw new MailFault(
      "broken",
      "Microsoft takes no passwords here. Choose Sign in with Microsoft.",
      "password",
    );
  const { imapHost = known?.imapHost, smtpHost = known?.smtpHost } = settings;
  if (!imapHost || !smtpHost)
    throw new MailFault(
      "broken",
      imapHost
        ? "Give the SMTP server too. Your provider's help pages name it."
        : `Give the IMAP server of ${domainOf(address)}, which its provider's help pages name. For Google Workspace, it is imap.gmail.com.`,
      imapHost ? "smtpHost" : "imapHost",
    );
  return {
    imapHost,
    smtpHost,
    verifier: settings.verifier ? { name: settings.verifier } : known?.verifier,
    filesSentMail: withoutUsualPort(smtpHost) === known?.smtpHost && known?.filesSentMail,
  };
}

const USUAL_PORTS = { imapHost: 993, smtpHost: 587 };
const PORTS_WITH_TLS = [993, 465];

export type Side = keyof typeof USUAL_PORTS;

/** `host` is the address that was checked, and `servername` is whose certificate it must show. */
export async function locate(config: Config, servers: Servers, side: Side) {
  const { hostname, port: typedPort } = new URL(`tcp://${servers[side]}`);
  const port = Number(typedPort) || USUAL_PORTS[side];
  const allowedHosts = config.of(outboundSettings).ALLOWED_PRIVATE_HOSTS;
  const { address, isAllowed } = await resolveHost(hostname, port, allowedHosts).catch(
    (error: unknown) => {
      throw error instanceof AppError
        ? new MailFault("broken", error.message, side)
        : new MailFault("busy", `No server called ${hostname} can be found.`, side);
    },
  );
  return {
    host: address,
    port,
    servername: isIP(hostname.replace(/^\[|\]$/g, "")) ? undefined : hostname,
    secure: PORTS_WITH_TLS.includes(port),
    needsTls: !isAllowed,
  };
}

export function unreachable(servers: Servers, side: Side, { message }: Error) {
  const problem = /certificate/i.test(message)
    ? "has no valid certificate for that name"
    : /STARTTLS|SSL/.test(message)
      ? "offers no encryption on that port"
      : "can't be reached";
  return new MailFault("busy", `${servers[side]} ${problem}.`, side);
}

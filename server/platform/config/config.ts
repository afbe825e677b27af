import { homedir } from "node:os";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { isLocalAddress } from "@/shared/text/local-address";
import {
  commaList,
  type Environment,
  httpUrl,
  parseSettings,
  wholeNumber,
  withoutBlanks,
} from "./settings";

const proxyAddress = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(["loopback", "linklocal", "uniquelocal"])],
  "must list IP addresses or CIDR ranges",
);

/** The platform's own settings. A feature keeps its settings in its own `settings.ts`. */
const platformSettings = z.object({
  PORT: z.coerce.number("must be a number").int().min(1).max(65_535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  PUBLIC_URL: httpUrl
    .refine((url) => !URL.canParse(url) || new URL(url).pathname === "/", "must have no path")
    .optional(),
  DATA_DIR: z.string().default("~/.frontdesk"),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: "must start with postgres://" })
    .optional(),
  SECRET_KEY: z.string().min(32, "must have 32 characters or more").optional(),
  TRUST_PROXY: commaList(proxyAddress),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: "must start with smtp:// or smtps://" })
    .optional(),
  MAIL_FROM: z.email("must be an e-mail address").optional(),
  LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("warn"),
  METRICS_TOKEN: z.string().min(16, "must have 16 characters or more").optional(),
  DISK_RESERVE_MB: wholeNumber(100),
  LIMIT_DOCUMENT_MB: wholeNumber(5),
  LIMIT_FILE_MB: wholeNumber(25),
  LIMIT_IMAGE_MB: wholeNumber(10),
  LIMIT_MEDIA_MB: wholeNumber(500),
  LIMIT_ATTACHMENT_MB: wholeNumber(10),
  LIMIT_API_KEY_CALLS_PER_MINUTE: wholeNumber(6000),
});

export const MEGABYTE = 1_000_000;

function readPlatformSettings(env: Environment) {
  const settings = parseSettings(platformSettings, env);
  const publicUrl = new URL(settings.PUBLIC_URL ?? `http://localhost:${settings.PORT}`);
  return {
    ...settings,
    // Named even when unset, so that `adopt` clears them.
    SMTP_URL: settings.SMTP_URL,
    MAIL_FROM: settings.MAIL_FROM,
    PUBLIC_URL: publicUrl.origin,
    DATA_DIR: resolve(settings.DATA_DIR.replace(/^~(?=$|[/\\])/, homedir())),
    /** Only this computer can open the installation's links. */
    isLocal: isLocalAddress(publicUrl.origin),
    isHttps: publicUrl.protocol === "https:",
  };
}

/** Read it where it is used: saved settings change it while the server runs. */
export interface Config extends ReturnType<typeof readPlatformSettings> {
  /** A feature's settings, parsed once. */
  of<Schema extends z.ZodType>(schema: Schema): z.output<Schema>;
  /** A setting as it was given, and whether the environment fixes it. */
  given(name: string): { value: string | undefined; isFixed: boolean };
  /** Takes these as the saved settings. The environment wins where it is set. */
  adopt(saved: Environment): void;
  /** What the configuration would be with these changes saved. */
  changedBy(changes: Environment): Config;
}

export function loadConfig(environment: Environment, saved: Environment = {}): Config {
  const fixed = withoutBlanks(environment);
  const groups = new Map<z.ZodType, unknown>();
  const all = () => ({ ...saved, ...fixed });

  const config: Config = {
    ...readPlatformSettings(all()),
    of<Schema extends z.ZodType>(schema: Schema) {
      if (!groups.has(schema)) groups.set(schema, parseSettings(schema, all()));
      return groups.get(schema) as z.output<Schema>;
    },
    given: (name) => ({ value: all()[name], isFixed: name in fixed }),
    adopt(latest) {
      if (isDeepStrictEqual(latest, saved)) return;
      saved = latest;
      groups.clear();
      Object.assign(config, readPlatformSettings(all()));
    },
    changedBy: (changes) => loadConfig(environment, { ...saved, ...changes }),
  };
  return config;
}

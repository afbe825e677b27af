import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  timingSafeEqual,
} from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "./config/config";
import { flushFolderSync } from "./flush";

const IV_BYTES = 12;
const TAG_BYTES = 16;

export const randomToken = () => randomBytes(32).toString("base64url");

/** Tokens are long and random, so a plain hash is enough to keep the stored ones useless. */
export const hashToken = (token: string) => createHash("sha256").update(token).digest("base64url");

export const isSameSecret = (given: string, expected: string) =>
  timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(expected)));

const keyFile = (dataDir: string) => join(dataDir, "secret-key");

export function storeSecretKey(dataDir: string, key: string) {
  writeFileSync(`${keyFile(dataDir)}.new`, key, { mode: 0o600, flush: true });
  renameSync(`${keyFile(dataDir)}.new`, keyFile(dataDir));
  flushFolderSync(dataDir);
}

function readOrCreateKey(dataDir: string) {
  if (!existsSync(keyFile(dataDir))) storeSecretKey(dataDir, randomToken());
  return readFileSync(keyFile(dataDir), "utf8").trim();
}

export const secretKeyOf = (config: Config) =>
  config.SECRET_KEY ?? readOrCreateKey(config.DATA_DIR);

export type Secrets = ReturnType<typeof openSecrets>;

export function openSecrets(config: Config) {
  const secretKey = secretKeyOf(config);
  const derive = (purpose: string) => createHmac("sha256", secretKey).update(purpose).digest();
  const sealingKey = derive("sealing");

  return {
    /** The same on all servers that share the key, and safe to show. */
    installationId: derive("installation").toString("hex", 0, 8),

    /** The envelope key of one session. Derived, so that it needs no storing. */
    envelopeKey: (tokenId: string) => derive(`envelope:${tokenId}`).toString("base64url"),

    /** Stands for `subject`, and only this installation can work it out. */
    markOf: (subject: string) => derive(`mark:${subject}`).toString("hex", 0, 16),

    /** Encrypts text for storing. */
    seal(text: string) {
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv("aes-256-gcm", sealingKey, iv);
      const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
      return Buffer.concat([iv, cipher.getAuthTag(), body]).toString("base64url");
    },

    /** Throws if the text was changed, or sealed under another `SECRET_KEY`. */
    unseal(sealed: string) {
      const bytes = Buffer.from(sealed, "base64url");
      const decipher = createDecipheriv("aes-256-gcm", sealingKey, bytes.subarray(0, IV_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      const body = bytes.subarray(IV_BYTES + TAG_BYTES);
      return Buffer.concat([decipher.update(body), decipher.final()]).toString("utf8");
    },
  };
}

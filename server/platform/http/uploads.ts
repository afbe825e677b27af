import { randomUUID } from "node:crypto";
import { createWriteStream, openAsBlob } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { FastifyRequest } from "fastify";
import type { Contract, FileKind } from "@/shared/contracts/contract";
import { AppError, invalidInput, tooLarge } from "@/shared/contracts/errors";
import { DAY_MS } from "@/shared/time/time";
import { storableText } from "../calls/storable";
import { type Config, MEGABYTE } from "../config/config";
import { diskFull, isDiskTooFull } from "../disk";
import type { Platform } from "../platform";

/** A multipart body, with its files on disk. */
export interface Form {
  fields: Record<string, unknown>;
  files: Record<string, File>;
  /** A large upload can outlast its timestamp, which is therefore held to the start. */
  startedAt: Date;
}

const ABANDONED_AFTER_MS = DAY_MS;
const FIELDS_ALLOWANCE_MB = 2;
const PART_LIMITS = { parts: 100, fieldSize: MEGABYTE, fileSize: Infinity };

const limitMbOf = (kind: FileKind, config: Config) =>
  ({
    knowledge: config.LIMIT_FILE_MB,
    image: config.LIMIT_IMAGE_MB,
    media: config.LIMIT_MEDIA_MB,
    attachment: config.LIMIT_ATTACHMENT_MB,
  })[kind];

export const uploadsFolder = (config: Config) => join(config.DATA_DIR, "uploads");

/** Removes what a crash left behind. Another server may share the folder, so only old ones go. */
export async function sweepUploads({ config }: Platform) {
  const folder = uploadsFolder(config);
  for (const name of await readdir(folder).catch(() => [])) {
    const found = await stat(join(folder, name)).catch(() => undefined);
    const isAbandoned = found && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS;
    if (isAbandoned) await rm(join(folder, name), { recursive: true, force: true });
  }
}

const fileTooLarge = (limitMb: number) => tooLarge(`The file is over the limit of ${limitMb} MB.`);

const upTo = (limitMb: number) =>
  async function* (chunks: AsyncIterable<Buffer>) {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > limitMb * MEGABYTE) throw fileTooLarge(limitMb);
      yield chunk;
    }
  };

/** Refuses by its stated length what could not fit, so that nobody waits for it to be sent. */
function assertMayFit({ headers }: FastifyRequest, kinds: FileKind[], config: Config) {
  const limitsMb = kinds.map((kind) => limitMbOf(kind, config));
  const mostMb = limitsMb.reduce((sum, limit) => sum + limit, FIELDS_ALLOWANCE_MB);
  const statedMb = (Number(headers["content-length"]) || 0) / MEGABYTE;
  if (statedMb > mostMb) throw fileTooLarge(Math.max(...limitsMb));
  // An upload is on the disk twice while it is being stored.
  if (isDiskTooFull(config, 2 * statedMb)) throw diskFull();
}

async function readForm(
  request: FastifyRequest,
  kinds: Map<string, FileKind>,
  config: Config,
  folder: string,
) {
  const form: Pick<Form, "fields" | "files"> = { fields: {}, files: {} };
  for await (const part of request.parts({ limits: PART_LIMITS })) {
    if (part.type === "field") {
      if (part.valueTruncated) throw tooLarge(`${part.fieldname} is over the limit of 1 MB.`);
      form.fields[part.fieldname] = part.value;
      continue;
    }
    const kind = kinds.get(part.fieldname);
    // A browser sends a nameless part for a file input that was left empty.
    if (!kind || !part.filename) {
      part.file.resume();
      continue;
    }
    if (form.files[part.fieldname]) throw invalidInput(`${part.fieldname}: send one file a call.`);
    const path = join(folder, randomUUID());
    await pipeline(part.file, upTo(limitMbOf(kind, config)), createWriteStream(path));
    const name = storableText(part.filename).normalize();
    form.files[part.fieldname] = new File([await openAsBlob(path)], name, { type: part.mimetype });
  }
  return form;
}

function explain(error: unknown): never {
  const isOurFault = error instanceof Error && "syscall" in error;
  if (error instanceof AppError || isOurFault) throw error;
  throw invalidInput("The upload was incomplete or malformed. Please try again.");
}

/** Files are streamed to disk, never held in memory, and last until `work` is done. */
export async function withForm<Result>(
  request: FastifyRequest,
  { files }: Contract,
  { config, now }: Platform,
  work: (form?: Form) => Promise<Result>,
) {
  if (!request.isMultipart()) return work();
  if (!files) throw invalidInput("This call takes JSON, not a form.");
  assertMayFit(request, Object.values(files), config);

  const startedAt = now();
  const folder = join(uploadsFolder(config), randomUUID());
  await mkdir(folder, { recursive: true });
  try {
    const kinds = new Map(Object.entries(files));
    const form = await readForm(request, kinds, config, folder).catch(explain);
    return await work({ ...form, startedAt });
  } finally {
    // A caller that is still sending hears a refusal only if we go on listening.
    request.raw.unpipe().resume();
    await rm(folder, { recursive: true, force: true });
  }
}

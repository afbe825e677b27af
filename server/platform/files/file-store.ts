import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { defineService } from "../platform";

/** A key is words joined by slashes, such as `images/<id>.webp`. */
export interface FileStore {
  put(key: string, content: Blob): Promise<void>;
  /** Nothing if there is no such file. */
  get(key: string): Promise<{ size: number; body: Readable } | undefined>;
  /** Succeeds if it is gone already. */
  remove(key: string): Promise<void>;
}

function inFolder(folder: string): FileStore {
  function pathOf(key: string) {
    if (!/^(?:[\w-]+\/)+[\w-]+(?:\.\w+)?$/.test(key))
      throw new Error(`"${key}" is not a file key.`);
    return join(folder, key);
  }

  return {
    async put(key, content) {
      const path = pathOf(key);
      await mkdir(dirname(path), { recursive: true });
      // Renamed once whole, so that a crash cannot leave half a file under its key.
      await pipeline(content.stream(), createWriteStream(`${path}.part`, { flush: true }));
      await rename(`${path}.part`, path);
    },
    async get(key) {
      const path = pathOf(key);
      const size = await stat(path).then((found) => found.size, orMissing);
      return size === undefined ? undefined : { size, body: createReadStream(path) };
    },
    remove: (key) => rm(pathOf(key), { force: true }),
  };
}

function orMissing(error: NodeJS.ErrnoException) {
  if (error.code !== "ENOENT") throw error;
  return undefined;
}

export const fileStore = defineService<FileStore>({
  open: ({ config }) => inFolder(join(config.DATA_DIR, "files")),
});

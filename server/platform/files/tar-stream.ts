import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";

const BLOCK = 512;

export interface TarEntry {
  path: string;
  size: number;
  body: Readable;
}

async function* writeBlocks(entries: AsyncIterable<TarEntry>, mtime: Date) {
  const { Header, Pax } = await import("tar");
  for await (const { path, size, body } of entries) {
    try {
      const header = new Header({ path, size, mtime, type: "File", mode: 0o600 });
      const needsLongHeader = header.encode();
      if (needsLongHeader) yield new Pax({ path, size }).encode();
      yield header.block;
      yield* body;
      yield Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK);
    } finally {
      body.destroy();
    }
  }
  yield Buffer.alloc(2 * BLOCK);
}

/**
 * A .tar.gz that takes each entry only as its reader gets there, and closes it if the reader
 * leaves. A failure on the way fails the stream, so half an archive never passes for a whole one.
 */
export const streamTar = (entries: AsyncIterable<TarEntry>, mtime: Date): Readable =>
  pipeline(
    Readable.from(writeBlocks(entries, mtime), { objectMode: false }),
    createGzip({ level: 1 }),
    () => {},
  );

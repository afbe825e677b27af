import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { streamTar } from "./tar-stream";

const CHUNK = 65_536;

test("a file is read no faster than the archive, and is closed when the reader leaves", async () => {
  let bytesRead = 0;
  const body = new Readable({
    read() {
      bytesRead += CHUNK;
      this.push(randomBytes(CHUNK));
    },
  });
  const closed = new Promise((resolve) => body.once("close", resolve).on("error", () => {}));
  const archive = streamTar(Readable.from([{ path: "endless", size: 2 ** 32, body }]), new Date());

  let bytesTaken = 0;
  while (bytesTaken < 100 * CHUNK) {
    const chunk = archive.read() as Buffer | null;
    if (chunk) bytesTaken += chunk.length;
    else await once(archive, "readable");
    expect(bytesRead - bytesTaken).toBeLessThan(20 * CHUNK);
  }
  archive.destroy();
  await closed;
});

test("a file that breaks off fails the archive", async () => {
  const body = new Readable({ read: () => void body.destroy(new Error("The store hung up")) });
  const archive = streamTar(Readable.from([{ path: "cut", size: 10, body }]), new Date());
  await expect(buffer(archive)).rejects.toThrow("The store hung up");
});

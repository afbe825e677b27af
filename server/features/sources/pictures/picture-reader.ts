import type { Platform } from "@/server/platform/platform";
import { defineWorker } from "@/server/platform/worker-pool";
import { type OrRefusal, unlessRefused } from "../files/refusal";
import { overLimit } from "../files/upload-document";
import type { PictureSource, PictureText } from "./read-picture";

const LIMITS = { mostPages: 10, patienceMs: 45_000 };

/** Only its thread loads Tesseract, and that ends soon after its work. */
const pictureReader = defineWorker<PictureSource, OrRefusal<PictureText>>({
  name: "read-picture",
  threads: 2,
  memoryMb: 1024,
  timeoutMs: 120_000,
  idleMs: 5000,
});

export const readPictureInWorker = ({ service, party }: Platform, bytes: Uint8Array) =>
  service(pictureReader)
    .run({ bytes, ...LIMITS }, party)
    .then(unlessRefused<PictureText>, overLimit);

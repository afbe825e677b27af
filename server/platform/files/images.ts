import { randomUUID } from "node:crypto";
import { AppError, invalidInput, notFound } from "@/shared/contracts/errors";
import type { RawRoute } from "../http/raw-route";
import { outbound } from "../outbound/outbound";
import type { Platform } from "../platform";
import { fileStore } from "./file-store";
import { isPicture, MOST_PIXELS } from "./picture-formats";

const IMAGE_PATH = /^\/files\/(images\/[\da-f-]{36}\.webp)$/;

/** Encoding it anew drops its metadata, such as where a photo was taken, and whatever hides in it. */
export async function reencode(bytes: Buffer, longestSide: number) {
  if (!isPicture(bytes)) {
    throw invalidInput("That is not a PNG, JPEG, WebP, GIF or AVIF picture.");
  }
  const { default: sharp } = await import("sharp");
  return sharp(bytes, { limitInputPixels: MOST_PIXELS })
    .rotate()
    .resize(longestSide, longestSide, { fit: "inside", withoutEnlargement: true })
    .webp()
    .timeout({ seconds: 20 })
    .toBuffer()
    .catch(() => {
      throw invalidInput(`That picture is damaged, or has over ${MOST_PIXELS / 1e6} megapixels.`);
    });
}

/** Stores a picture for anyone to see, and returns its path on this server. */
export async function saveImage({ service }: Platform, image: Blob, longestSide: number) {
  const webp = await reencode(Buffer.from(await image.arrayBuffer()), longestSide);
  const key = `images/${randomUUID()}.webp`;
  await service(fileStore).put(key, new Blob([new Uint8Array(webp)]));
  return `/files/${key}`;
}

export async function fetchImage({ service, config }: Platform, url: string) {
  const reply = await service(outbound).request(url, {
    headers: { accept: "image/webp, image/png, image/jpeg" },
    maxMb: config.LIMIT_IMAGE_MB,
  });
  if (reply.ok) return new Blob([reply.bytes]);
  throw new AppError(502, "unreachable", `${reply.url.host} answered with status ${reply.status}.`);
}

export const imageKeyOf = (path: string) => IMAGE_PATH.exec(path)?.[1];

export async function removeImage({ service }: Platform, path: string | null | undefined) {
  const key = imageKeyOf(path ?? "");
  if (key) await service(fileStore).remove(key);
}

/** Only images are public. A key is never reused, so they can be cached for good. */
export const imageRoute: RawRoute = {
  url: "/files/images/:name",
  async handle({ service }, { params }, reply) {
    const key = IMAGE_PATH.exec(`/files/images/${params.name}`)?.[1];
    const image = key && (await service(fileStore).get(key));
    if (!image) throw notFound("picture");
    return reply
      .type("image/webp")
      .headers({
        "Content-Length": image.size,
        "Cache-Control": "public, max-age=31536000, immutable",
        "Cross-Origin-Resource-Policy": "cross-origin",
      })
      .send(image.body);
  },
};

import { outbound } from "@/server/platform/outbound/outbound";
import type { Platform } from "@/server/platform/platform";
import { statusFailure } from "./fetch-page";
import { readInWorker } from "./files/upload-document";

const LARGEST_PDF_MB = 15;

export const isPdfAddress = (address: string) => /\.pdf$/i.test(new URL(address).pathname);

export async function readLinkedPdf(platform: Platform, address: string) {
  const reply = await platform
    .service(outbound)
    .request(address, { headers: { accept: "application/pdf" }, maxMb: LARGEST_PDF_MB });
  if (!reply.ok) throw statusFailure(reply.url.host, reply.status);
  return readInWorker(platform, "linked.pdf", new Uint8Array(reply.bytes));
}

import { outbound } from "@/server/platform/outbound/outbound";
import type { Platform } from "@/server/platform/platform";
import { AppError } from "@/shared/contracts/errors";
import { cannotCapture } from "@/shared/extractors/cannot-capture";
import type { PageSource } from "./parse-page.worker";

/** What sites answer to a reader who is not signed in, or not a browser. 999 is LinkedIn's. */
const TURNED_AWAY = new Set([401, 403, 429, 999]);

const isSignInPage = ({ host, pathname }: URL) =>
  /^(?:consent|accounts|login)\./.test(host) ||
  /\/(?:authwall|log[-_]?in|sign[-_]?in|password|wp-login\.php)(?:\/|$)/i.test(pathname);

export function statusFailure(host: string, status: number) {
  const advice = TURNED_AWAY.has(status)
    ? "Open the page in your browser and capture it with the extension."
    : "Check the address, or try later.";
  return new AppError(502, "unreachable", `${host} answered with status ${status}. ${advice}`);
}

export async function fetchPage({ service, config }: Platform, url: string): Promise<PageSource> {
  const reply = await service(outbound).request(url, {
    headers: { accept: "text/html, application/xhtml+xml, text/plain;q=0.5" },
    maxMb: config.LIMIT_DOCUMENT_MB,
  });
  if (!reply.ok) throw statusFailure(reply.url.host, reply.status);
  if (isSignInPage(reply.url) && !isSignInPage(new URL(url))) {
    throw cannotCapture(
      "That page asks for a sign-in. Open it in your browser and capture it with the extension.",
    );
  }

  const { mediaType } = reply;
  if (!/^(?:text\/(?:html|plain)|application\/xhtml\+xml|)$/.test(mediaType)) {
    throw cannotCapture(`That address is a file (${mediaType}), not a web page.`);
  }
  const text = reply.text();
  return { url: reply.url.href, html: mediaType === "text/plain" ? plainTextAsHtml(text) : text };
}

const plainTextAsHtml = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\n", "<br>");

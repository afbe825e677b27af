import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyReply } from "fastify";
import { packagePaths } from "../paths";
import type { Platform } from "../platform";

/** One of the dashboard's built HTML files, and what to put in it. */
export interface PageContent {
  entry: "admin" | "visitor";
  status?: number;
  title?: string;
  /** Saves the page a request; it reads this from `<script id="page-data">`. */
  data?: unknown;
  /** More directives for its security policy. */
  policy?: string[];
}

export interface PageRoute {
  /** A Fastify route pattern. */
  url: string;
  render: (platform: Platform, params: Record<string, string>) => Promise<PageContent>;
}

function securityPolicy(entry: PageContent["entry"], more: string[] = []) {
  return [
    "default-src 'self'",
    "base-uri 'none'",
    "object-src 'none'",
    "form-action 'self'",
    // The admin's dialogs and toasts add style elements. Only a visitor's page may be framed.
    ...(entry === "admin"
      ? ["style-src 'self' 'unsafe-inline'", "img-src 'self' data: blob:", "frame-ancestors 'none'"]
      : ["img-src 'self' data:"]),
    ...more,
  ].join("; ");
}

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export async function sendPage(
  reply: FastifyReply,
  { entry, status = 200, title, data, policy }: PageContent,
) {
  let html = await readFile(join(packagePaths.dashboard, `${entry}.html`), "utf8");
  // Replacements are functions, since `$&` in a replacement string is a command.
  if (title)
    html = html.replace(/<title>.*?<\/title>/, () => `<title>${escapeHtml(title)}</title>`);
  if (data !== undefined) {
    const json = JSON.stringify(data).replaceAll("<", "\\u003c");
    html = html.replace(
      "</head>",
      () => `<script id="page-data" type="application/json">${json}</script></head>`,
    );
  }
  return reply
    .status(status)
    .type("text/html; charset=utf-8")
    .headers({
      "Content-Security-Policy": securityPolicy(entry, policy),
      "Cache-Control": "no-cache",
    })
    .send(html);
}

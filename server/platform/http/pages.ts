import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyReply, FastifyRequest } from "fastify";
import { packagePaths } from "../paths";
import type { Platform } from "../platform";

/** One of the dashboard's built HTML files, and what to put in it. */
export interface PageContent {
  entry: "admin" | "visitor" | "site";
  status?: number;
  title?: string;
  /** The agent whose page it is. */
  agentId?: string;
  language?: { code: string; direction: "ltr" | "rtl" };
  icon?: string | null;
  /** What a search engine, or the preview of a link, shows. Its addresses are absolute. */
  share?: { url: string; description: string; image?: string };
  /** JSON-LD. A browser never runs it, so the security policy need not allow it. */
  structuredData?: object;
  /** Saves the page a request; it reads this from `<script id="page-data">`. */
  data?: Record<string, unknown>;
  /** More directives for its security policy, or more sources for one that it has. */
  policy?: string[];
  /** In place of those that every reply has. */
  headers?: Record<string, string>;
}

export type PageReply = PageContent | { redirect: string };

export interface PageRoute {
  /** A Fastify route pattern. */
  url: string;
  render: (platform: Platform, params: Record<string, string>) => Promise<PageReply>;
}

/** Has the last word on every page, whichever feature rendered it. */
export type PageFilter = (
  platform: Platform,
  request: FastifyRequest,
  page: PageReply,
) => Promise<PageReply>;

export const NO_SUCH_PAGE: PageContent = { entry: "visitor", status: 404 };

function securityPolicy(entry: PageContent["entry"], more: string[] = []) {
  const directives = [
    "default-src 'self'",
    "base-uri 'none'",
    "object-src 'none'",
    "form-action 'self'",
    // The admin's dialogs and toasts add style elements. Only a visitor's page may be framed.
    ...(entry === "admin"
      ? ["style-src 'self' 'unsafe-inline'", "img-src 'self' data: blob:", "frame-ancestors 'none'"]
      : ["img-src 'self' data:"]),
    ...(entry === "site" ? ["frame-ancestors 'none'"] : []),
    ...more,
  ];
  // A browser ignores the second directive of a name.
  const merged = new Map<string, string[]>();
  for (const [name = "", ...sources] of directives.map((directive) => directive.split(" ")))
    merged.set(name, [...(merged.get(name) ?? []), ...sources]);
  return [...merged].map(([name, sources]) => [name, ...sources].join(" ")).join("; ");
}

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

function shareTags({ title, share }: PageContent) {
  if (!share) return [];
  const { url, description, image } = share;
  const meta = (attribute: string, content?: string) =>
    content ? `<meta ${attribute} content="${escapeHtml(content)}">` : "";
  return [
    `<link rel="canonical" href="${escapeHtml(url)}">`,
    meta('name="description"', description),
    meta('name="twitter:card"', image ? "summary_large_image" : "summary"),
    ...Object.entries({ type: "website", title, description, url, image }).map(([name, content]) =>
      meta(`property="og:${name}"`, content),
    ),
  ];
}

const jsonTag = (attributes: string, data?: object) =>
  data ? `<script ${attributes}>${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>` : "";

function fillIn(template: string, page: PageContent) {
  const { title, language, icon, data, structuredData } = page;
  const tags = [
    ...shareTags(page),
    jsonTag('type="application/ld+json"', structuredData),
    jsonTag('id="page-data" type="application/json"', data),
  ];
  const changes: [RegExp, string | null | undefined][] = [
    [/<title>.*?<\/title>/, title && `<title>${escapeHtml(title)}</title>`],
    [/<html[^>]*>/, language && `<html lang="${language.code}" dir="${language.direction}">`],
    [/<link rel="icon"[^>]*>/, icon && `<link rel="icon" href="${escapeHtml(icon)}">`],
    [/<\/head>/, [...tags, "</head>"].join("")],
  ];
  // Replacements are functions, since `$&` in a replacement string is a command.
  return changes.reduce(
    (html, [place, text]) => (text ? html.replace(place, () => text) : html),
    template,
  );
}

export async function sendPage(reply: FastifyReply, page: PageReply) {
  if ("redirect" in page) {
    // The query goes along, since it may name a campaign. Not permanent: a name can be taken back.
    const query = /\?.*/.exec(reply.request.url)?.[0] ?? "";
    return reply.redirect(page.redirect + query);
  }
  const template = await readFile(join(packagePaths.dashboard, `${page.entry}.html`), "utf8");
  return reply
    .status(page.status ?? 200)
    .type("text/html; charset=utf-8")
    .headers({
      "Content-Security-Policy": securityPolicy(page.entry, page.policy),
      "Cache-Control": "no-cache",
      ...page.headers,
    })
    .send(fillIn(template, page));
}

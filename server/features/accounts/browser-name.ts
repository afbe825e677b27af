import type { FastifyRequest } from "fastify";

// In order, since each later one is also named by those before it.
const BROWSERS = {
  Edge: /Edg\w*\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  macOS: /Macintosh/,
  Linux: /Linux/,
};

/** "Chrome on macOS": enough for a person to tell their own devices apart. */
export function browserOf({ headers }: Pick<FastifyRequest, "headers">) {
  const firstOf = (patterns: Record<string, RegExp>) =>
    Object.entries(patterns).find(([, pattern]) => pattern.test(headers["user-agent"] ?? ""))?.[0];
  return [firstOf(BROWSERS) ?? "A browser", firstOf(SYSTEMS)].filter(Boolean).join(" on ");
}

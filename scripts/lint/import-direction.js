// The lint rule that keeps imports pointing one way. docs/developing/architecture.md explains the layers.
import { posix, relative, sep } from "node:path";

/** A server feature's actions may import only from the rows before its own. */
const FEATURE_ROWS = [
  ["accounts", "language"],
  ["plans"],
  ["agents"],
  ["leads", "payments"],
  ["brain", "conversations", "scheduling"],
  ["packs", "business"],
  ["catalog"],
  ["publishing"],
  ["orders", "sources", "billing"],
  ["memberships"],
  ["answering", "webhooks"],
  ["teaching", "notifications", "emails", "teams", "analytics", "support", "drafts", "review"],
  ["channels"],
  ["privacy", "operations", "site", "assistants"],
];

const MAY_IMPORT = {
  entrypoints: ["entrypoints", "components", "shared"],
  dashboard: ["dashboard", "components", "shared"],
  components: ["components", "shared"],
  server: ["server", "shared"],
  shared: ["shared"],
};

const featureOf = (path) => /^server\/features\/([^/]+)\//.exec(path)?.[1];
const screensOf = (path) => /^dashboard\/features\/([^/]+)\//.exec(path)?.[1];

/** These serve calls, and so may use any feature's actions. */
const servesCalls = (path) =>
  /^server\/features\/.*\/(routes|feature|calls\/[^/]+)$/.test(path.replace(/\.ts$/, ""));

const rowOf = (feature) => FEATURE_ROWS.findIndex((row) => row.includes(feature));

/** Why `file` may not import `specifier`, or nothing if it may. */
export function objectionTo(file, specifier) {
  const [area] = file.split("/");
  if (!(area in MAY_IMPORT) || /\.(test|config)\.ts$/.test(file)) return undefined;

  if (!/^(@\/|\.)/.test(specifier)) {
    const isPlatformBound = /^(node:|react($|[-/])|wxt($|\/)|webextension-polyfill)/.test(
      specifier,
    );
    return area === "shared" && isPlatformBound ? `shared/ must run anywhere.` : undefined;
  }

  const target = specifier.startsWith("@/")
    ? specifier.slice(2)
    : posix.join(posix.dirname(file), specifier);
  const [targetArea] = target.split("/");
  if (target !== "package.json" && !MAY_IMPORT[area].includes(targetArea)) {
    return `${area}/ may not import from ${targetArea}/.`;
  }

  if (screensOf(target) && screensOf(target) !== screensOf(file))
    return "No screen is imported from outside its feature. Move it to components/ or the shell.";

  const [from, to] = [featureOf(file), featureOf(target)];
  if (from && rowOf(from) < 0) return `Give the feature "${from}" a row in this rule.`;
  if (!to) return undefined;
  if (file.startsWith("server/platform/")) return "The platform may not import a feature.";
  if (!from || servesCalls(file)) return undefined;
  // The agent and a channel act as a caller would, through `invoke`.
  if (
    servesCalls(target) &&
    !(["answering", "channels"].includes(from) && target.endsWith("/routes"))
  )
    return "An action may not import a route or a file in calls/.";
  if (to !== from && rowOf(to) >= rowOf(from)) return `"${to}" is not in a row below "${from}".`;
  return undefined;
}

export const importDirection = {
  create(context) {
    const file = relative(context.cwd, context.filename).replaceAll(sep, "/");
    const check = ({ source }) => {
      const message = typeof source?.value === "string" && objectionTo(file, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

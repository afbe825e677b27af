import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "wxt";
import { CHROME_MANIFEST_KEY, GECKO_ID } from "./shared/extension/identity";

const isForStores = process.env.npm_lifecycle_event === "zip";

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  modules: ["@wxt-dev/module-react", "@wxt-dev/webextension-polyfill"],
  outDir: isForStores ? "dist/stores" : "dist/extension",
  outDirTemplate: "{{browser}}{{modeSuffix}}",
  zip: {
    artifactTemplate: "{{name}}-{{version}}-{{browser}}.zip",
    // Mozilla's reviewers rebuild from this. Nothing is in it unless it is listed.
    excludeSources: ["**/*"],
    includeSources: [
      "{components,entrypoints,public,shared}/**",
      "{package,package-lock,tsconfig}.json",
      // The lockfile names these.
      "tests/{tools,stand-ins/anvil}/package.json",
      "wxt.config.ts",
      "LICENSE",
    ],
  },
  // Load dist/extension/chrome-dev into your own browser, where you are signed in.
  webExt: { disabled: true },
  // Chunks load from disk, so their size matters little.
  vite: () => ({ plugins: [tailwindcss()], build: { chunkSizeWarningLimit: 1500 } }),

  // No site is asked for at install: a page is read after a click on it (`activeTab`), or once the
  // owner allows its one site. The server accepts our token from any origin.
  manifest: ({ browser }) => ({
    name: "AI FrontDesk",
    description:
      "Teach your chat agent from any page, and reply to its visitors from the side panel.",
    permissions: [
      "activeTab",
      "alarms",
      "contextMenus",
      "identity",
      "notifications",
      "scripting",
      "storage",
    ],
    // The range from which single sites may be asked for. It grants nothing by itself.
    optional_host_permissions: ["*://*/*"],
    commands: { _execute_action: { suggested_key: { default: "Alt+Shift+F" } } },
    // Spelled out, because Firefox's default would turn a local server's ws:// into wss://.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
    ...(browser === "firefox"
      ? {
          browser_specific_settings: {
            gecko: {
              id: GECKO_ID,
              strict_min_version: "140.0",
              data_collection_permissions: {
                required: ["authenticationInfo", "personalCommunications", "websiteContent"],
              },
            },
          },
        }
      : // The key fixes an unpacked build's id. The Chrome Web Store gives its own, and refuses a key.
        { ...(!isForStores && { key: CHROME_MANIFEST_KEY }), minimum_chrome_version: "127" }),
  }),
});

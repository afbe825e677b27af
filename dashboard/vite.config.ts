import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

const root = import.meta.dirname;
const outDir = join(root, "../dist/dashboard");
/** Where `npm run dev` puts the server. */
const devServerUrl = `http://127.0.0.1:${process.env.DEV_SERVER_PORT}`;

const ENTRIES = {
  admin: join(root, "admin.html"),
  widget: join(root, "widget/loader.ts"),
  worker: join(root, "service-worker.ts"),
};
/** Each is built afterwards, in the mode of its name, so that what it shares does not split its chunks. */
const PAGES_BUILT_ALONE = ["visitor", "site"];

/** The server reads these by name, so they hold no hash. */
const FIXED_NAMES: Record<string, string> = {
  widget: "widget.js",
  worker: "admin/service-worker.js",
};

/** The server sends `name.gz` when there is one, so it compresses nothing at run time. */
const precompress: Plugin = {
  name: "precompress",
  async writeBundle(_options, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css|svg)$/.test(file))) {
      await writeFile(join(outDir, `${name}.gz`), gzipSync(await readFile(join(outDir, name))));
    }
  },
};

/** In development the server still decides which page an address is, and what data it gets. */
const pagesFromServer: Plugin = {
  name: "pages-from-server",
  configureServer(vite) {
    async function render(url: string) {
      const served = await (await fetch(`${devServerUrl}${url}`)).text();
      const data = /<script id="page-data".*?<\/script>/.exec(served)?.[0] ?? "";
      const entry = `${/\/assets\/(admin|site)-/.exec(served)?.[1] ?? "visitor"}.html`;
      const html = await vite.transformIndexHtml(url, await readFile(join(root, entry), "utf8"));
      return html.replace("</head>", () => `${data}</head>`);
    }
    return () =>
      vite.middlewares.use(({ originalUrl = "/" }, response, next) => {
        render(originalUrl).then(
          (html) => response.setHeader("Content-Type", "text/html").end(html),
          next,
        );
      });
  },
};

export default defineConfig(({ mode }) => ({
  root,
  appType: "custom",
  logLevel: "warn",
  plugins: [react(), tailwindcss(), precompress, pagesFromServer],
  resolve: { alias: { "@": join(root, "..") } },
  server: {
    strictPort: true,
    proxy: {
      "/api": devServerUrl,
      "/widget.js": devServerUrl,
      "/socket.io": { target: devServerUrl, ws: true },
    },
  },
  build: {
    outDir,
    emptyOutDir: !PAGES_BUILT_ALONE.includes(mode),
    assetsInlineLimit: 0,
    // Browser tests hold each page's first load to its limit.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: PAGES_BUILT_ALONE.includes(mode) ? { [mode]: join(root, `${mode}.html`) } : ENTRIES,
      output: { entryFileNames: ({ name }) => FIXED_NAMES[name] ?? "assets/[name]-[hash].js" },
    },
  },
}));

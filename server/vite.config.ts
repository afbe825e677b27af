import { cpSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import manifest from "../package.json" with { type: "json" };

const serverRoot = import.meta.dirname;
const root = join(serverRoot, "..");
const outDir = join(root, "dist/server");

/** Each `name.worker.ts` becomes `dist/server/name.worker.js`, which a thread can load. */
const workers = readdirSync(serverRoot, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".worker.ts"))
  .map((file) => [basename(file, ".ts"), join(serverRoot, file)] as const);

/** All that the PDF reader needs of pdfjs-dist, which is forty times their size. */
const copyCharacterMaps: Plugin = {
  name: "copy-character-maps",
  writeBundle: () =>
    cpSync(join(root, "node_modules/pdfjs-dist/cmaps"), join(outDir, "cmaps"), { recursive: true }),
};

export default defineConfig({
  root,
  publicDir: false,
  logLevel: "warn",
  resolve: { tsconfigPaths: true },
  plugins: [copyCharacterMaps],
  // An installed copy has only `dependencies`, so what the server uses of any other is built in.
  ssr: { external: Object.keys(manifest.dependencies), noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir,
    sourcemap: true,
    rolldownOptions: {
      input: {
        frontdesk: join(serverRoot, "cli/main.ts"),
        "create-cluster": join(serverRoot, "platform/database/create-cluster.ts"),
        ...Object.fromEntries(workers),
      },
    },
  },
});

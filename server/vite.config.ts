import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { defineConfig } from "vite";

const serverRoot = import.meta.dirname;

/** Each `name.worker.ts` becomes `dist/server/name.worker.js`, which a thread can load. */
const workers = readdirSync(serverRoot, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".worker.ts"))
  .map((file) => [basename(file, ".ts"), join(serverRoot, file)] as const);

export default defineConfig({
  root: join(serverRoot, ".."),
  publicDir: false,
  logLevel: "warn",
  resolve: { tsconfigPaths: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/server",
    sourcemap: true,
    rolldownOptions: {
      input: { frontdesk: join(serverRoot, "cli/main.ts"), ...Object.fromEntries(workers) },
    },
  },
});

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { trimPackages } from "../scripts/trim-packages.js";
import { scratchFolder } from "./support/installation";

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const manifest = readJson("package.json");
const locked = readJson("package-lock.json").packages;

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file));

/** The packages that these files import, other than for types. */
function importsOf(files: string[]) {
  const statement =
    /(?:^(?:import|export) (?!type )(?:[^;"]* from )?|\bimport\()"((?:@[\w-]+\/)?\w[^"/]*)/gm;
  const names = files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(statement)]);
  return [...new Set(names.map(([, name]) => name))].filter((name) => !isBuiltin(name));
}

/** Setting a variable before a command, or a shell's own syntax or programs. */
const NEEDS_A_POSIX_SHELL = /(^|&& )(\w+=|sh |bash |rm |cp |chmod |\.\/)|\$[({\w]/;

test("no package's install script needs more than cmd.exe can do", () => {
  const scripts = Object.entries(locked)
    .filter(([path, { hasInstallScript }]) => hasInstallScript && existsSync(path))
    .flatMap(([path]) => {
      const { preinstall, install, postinstall } = readJson(`${path}/package.json`).scripts ?? {};
      return [preinstall, install, postinstall].filter(Boolean);
    });
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((script) => NEEDS_A_POSIX_SHELL.test(script))).toEqual([]);
});

test("the lockfile names no registry, so that each machine uses its own", () => {
  expect(Object.values(locked).filter(({ resolved }) => /^https?:/.test(resolved))).toEqual([]);
});

test("the built server imports only what an installed copy has", () => {
  const imported = importsOf(filesIn("dist/server").filter((file) => file.endsWith(".js")));
  expect(imported).toContain("fastify");
  expect(imported.filter((name) => !manifest.dependencies[name])).toEqual([]);
});

test("the build imports none of the tools for tests", () => {
  const sources = ["components", "dashboard", "entrypoints", "server", "shared"]
    .flatMap(filesIn)
    .filter((file) => /(?<!\.test|drizzle\.config)\.tsx?$/.test(file));
  const imported = importsOf([...sources, "wxt.config.ts"]);
  expect(imported).toContain("react");
  expect(imported.filter((name) => locked["tests/tools"].devDependencies[name])).toEqual([]);
});

/** Where Node finds a package from a folder. */
function find(name: string, from: string): string | undefined {
  const path = `${from}${from && "/"}node_modules/${name}`;
  if (locked[path]) return path;
  return from ? find(name, from.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, "")) : undefined;
}

test("npm start, which installs no peer for its own sake, leaves out none that is required", () => {
  const needsOf = (path: string) => {
    const { dependencies, optionalDependencies } = locked[path];
    return Object.keys({ ...dependencies, ...optionalDependencies }).map((name) =>
      find(name, path),
    );
  };
  const listed = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const installed = new Set(listed.map((name) => find(name, "")));
  for (const path of installed) for (const next of needsOf(path)) if (next) installed.add(next);

  const missing = [...installed].flatMap((path) => {
    const { peerDependencies = {}, peerDependenciesMeta = {} } = locked[path];
    return Object.keys(peerDependencies).filter(
      (name) => !peerDependenciesMeta[name]?.optional && !installed.has(find(name, path)),
    );
  });
  expect(missing, "List these in package.json").toEqual([]);
});

test("trimming keeps this machine's runtime, code and data, and follows no link", async () => {
  const folder = await scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const builds = "node_modules/onnxruntime-node/bin/napi-v3";
  const kept = [
    `${builds}/${process.platform}/${process.arch}/onnxruntime_binding.node`,
    "node_modules/tesseract.js-core/tesseract-core-lstm.wasm",
    "node_modules/reader/index.js",
    "node_modules/reader/letters.map",
    "own/index.js.map",
  ];
  const removed = [
    `${builds}/${process.platform}/mips/onnxruntime_binding.node`,
    `${builds}/aix/${process.arch}/onnxruntime_binding.node`,
    "node_modules/tesseract.js-core/tesseract-core-lstm.wasm.js",
    "node_modules/reader/index.js.map",
  ];
  for (const file of [...kept, ...removed]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), "");
  }
  symlinkSync(join(folder, "own"), join(folder, "node_modules/own"), "junction");

  trimPackages(join(folder, "node_modules"));
  expect([...kept, ...removed].filter((file) => existsSync(join(folder, file)))).toEqual(kept);
  expect(existsSync(dirname(kept[0])), "ONNX Runtime has moved its builds").toBe(true);
});

import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Source maps, and the copies of Tesseract that only a browser loads. */
const NEVER_LOADED = /\.([cm]?[jt]s|css)\.map$|^tesseract-core.*\.wasm\.js$/;

/** ONNX Runtime ships every system's build in one package, as SYSTEM/PROCESSOR. */
const ONNX_BUILDS = "onnxruntime-node/bin/napi-v3";

/** Tesseract's data for its older engine. */
const OLD_OCR_DATA = "@tesseract.js-data/eng/4.0.0";

/** Links are not followed, since they lead back to our own source. */
function removeNeverLoaded(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) removeNeverLoaded(path);
    else if (NEVER_LOADED.test(entry.name)) rmSync(path);
  }
}

function keepOnly(name, folder) {
  for (const other of existsSync(folder) ? readdirSync(folder) : []) {
    if (other !== name) rmSync(join(folder, other), { recursive: true });
  }
}

/** Removes the files that nothing on this machine loads, which are over a quarter of an install. */
export function trimPackages(folder) {
  removeNeverLoaded(folder);
  rmSync(join(folder, OLD_OCR_DATA), { recursive: true, force: true });
  keepOnly(process.platform, join(folder, ONNX_BUILDS));
  keepOnly(process.arch, join(folder, ONNX_BUILDS, process.platform));
}

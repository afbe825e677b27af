// A program of its own: makes an empty cluster in the folder that it is given.
import { setFlagsFromString } from "node:v8";
import { startPglite } from "./start-pglite";

// It ends too soon to repay optimising PGlite's code.
setFlagsFromString("--wasm-tiering-budget=200000000");

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder to make the cluster in.");
await (await startPglite(folder)).close();

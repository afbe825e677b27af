import { type FileSource, readFile } from "./read-file";
import { asRefusal } from "./refusal";

// On a damaged file PDF.js drops promises that then fail, which would end the thread.
process.on("unhandledRejection", () => undefined);

export default (source: FileSource) => readFile(source).catch(asRefusal);

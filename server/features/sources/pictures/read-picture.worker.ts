import { asRefusal } from "../files/refusal";
import { type PictureSource, readPicture } from "./read-picture";

// As in the reader of files, PDF.js drops promises that then fail.
process.on("unhandledRejection", () => undefined);

export default (source: PictureSource) => readPicture(source).catch(asRefusal);

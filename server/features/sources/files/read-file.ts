import { isUtf8 } from "node:buffer";
import { extname } from "node:path";
import { isPicture } from "@/server/platform/files/picture-formats";
import { decodeText } from "@/server/platform/outbound/decode-text";
import { isAPicture } from "@/shared/brain/pictures";
import { AppError } from "@/shared/contracts/errors";
import { READABLE_FILES } from "@/shared/contracts/sources/files";
import { settleMarks } from "@/shared/extractors/general/marks";
import { openArchive } from "./archive";
import { decodeFile, looksBinary, tidyText } from "./decode-file";
import { isTabbedTable, readDelimited } from "./read-delimited";
import { isSubtitles, readSubtitles } from "./read-subtitles";
import { readXlsx } from "./xlsx/read-xlsx";
import { type Spend, textBudget } from "./text-budget";
import { damaged, type FileText, heicPhoto, isHeic, locked, unreadable } from "./unreadable";

export interface FileSource {
  name: string;
  bytes: Uint8Array;
  unpackedLimitMb: number;
  textLimitMb: number;
  /** For a Google Sheet, whose reader has its own words for an empty one. */
  firstTabOnly?: boolean;
}

const BINARY_KINDS = new Map([
  [".pdf", "PDF"],
  [".docx", "Word document"],
  [".xlsx", "spreadsheet"],
]);
const TEXT_EXTENSIONS = /^(?:\.(?:txt|text|md|markdown|csv|tsv|tab|html?|xhtml|srt|vtt|xls)|)$/;

const unsupported = () => unreadable(`We can't read this kind of file. We read ${READABLE_FILES}.`);

// The heavy readers load on first use, so that a CSV file waits for none of them.
async function readOffice(bytes: Buffer, source: FileSource, spend: Spend): Promise<FileText> {
  const archive = openArchive(bytes, source.unpackedLimitMb);
  if (archive["xl/workbook.xml"]) return readXlsx(archive, spend, source.firstTabOnly);
  if (!Object.keys(archive).some((part) => part.startsWith("word/"))) throw unsupported();
  const { readDocx } = await import("./docx/read-docx");
  return readDocx(archive, spend);
}

async function readText(bytes: Buffer, extension: string, spend: Spend) {
  const text = decodeFile(bytes);
  if (looksBinary(text))
    throw unreadable("This file is damaged, or is not the text that its name says.");
  if (extension.includes("htm") || /^\s*<(?:!doctype html|html)/i.test(text)) {
    const { readSavedPage } = await import("./read-html");
    const declaresEncoding = /<meta[^>]+charset/i.test(bytes.toString("latin1", 0, 4096));
    return readSavedPage(declaresEncoding && !isUtf8(bytes) ? decodeText(bytes, "") : text);
  }
  if (/srt|vtt/.test(extension) || isSubtitles(text)) return readSubtitles(text);
  if (/csv|tsv|tab|xls/.test(extension) || isTabbedTable(text)) return readDelimited(text, spend);
  return text
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n");
}

async function readByKind(
  bytes: Buffer,
  extension: string,
  source: FileSource,
  spend: Spend,
): Promise<FileText> {
  const opening = bytes.toString("latin1", 0, 1024);
  if (/^\s*%PDF-/.test(opening) || (extension === ".pdf" && opening.includes("%PDF-"))) {
    return (await import("./pdf/read-pdf")).readPdf(bytes, spend);
  }
  if (opening.startsWith("PK\x03\x04")) return readOffice(bytes, source, spend);
  // Office keeps both its old formats and its encrypted files in this container.
  if (opening.startsWith("\xD0\xCF\x11\xE0")) {
    if (bytes.includes("EncryptedPackage", 0, "utf16le")) throw locked();
    throw unreadable("This is an older Office format. Save it as DOCX or XLSX, and add that.");
  }
  if (isPicture(bytes)) throw isAPicture("This is an image, with no text.");
  if (isHeic(opening)) throw heicPhoto();
  const kind = BINARY_KINDS.get(extension);
  if (kind) throw damaged(kind);
  if (!TEXT_EXTENSIONS.test(extension)) throw unsupported();
  return { textContent: await readText(bytes, extension, spend) };
}

/** A file's text as Markdown. Throws an `AppError` that names the cause when there is none. */
export async function readFile(source: FileSource): Promise<FileText> {
  const { name, bytes, textLimitMb } = source;
  if (bytes.length === 0) throw unreadable("This file is empty.");
  const extension = extname(name).toLowerCase();
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const spend = textBudget(textLimitMb);
  const read = await readByKind(buffer, extension, source, spend).catch((error: unknown) => {
    throw error instanceof AppError ? error : damaged(BINARY_KINDS.get(extension) ?? "file");
  });
  const textContent = settleMarks(tidyText(read.textContent)).trim();
  if (!source.firstTabOnly && !/[\p{L}\p{N}]/u.test(textContent))
    throw unreadable("This file has no text.");
  return { ...read, textContent };
}

import { z } from "zod";
import { discardsEdits, documentSchema } from "../brain";
import { defineContract } from "../contract";
import { id } from "../fields";

export const READABLE_FILES = "PDF, DOCX, XLSX, CSV, TSV, TXT, Markdown, HTML, SRT and VTT";

export const uploadDocumentContract = defineContract({
  method: "POST",
  path: "milvus/upload-document",
  access: "member",
  files: { file: "knowledge" },
  summary: `Add a file's text. An admin's replaces an earlier file of that name. It reads ${READABLE_FILES}`,
  input: z.object({ agentId: id, file: z.file("Choose a file."), discardsEdits }),
  output: documentSchema.extend({
    isReplacement: z.boolean(),
    /** They were skipped. `review/readPicture` reads them. */
    hasScannedPages: z.boolean(),
  }),
});

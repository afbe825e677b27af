import { z } from "zod";
import { defineContract, defineListContract } from "./contract";
import { id, instant, nothing, orBlank, webAddress } from "./fields";

export const DEFAULT_DOCUMENT_TITLE = "Untitled Document";

const documentSchema = z.object({
  documentId: id,
  agentId: id,
  documentTitle: z.string(),
  /** The text's length in bytes. */
  documentSize: z.number(),
  sourceUrl: z.string().nullable(),
  /** `ready` means searchable. */
  status: z.enum(["processing", "ready", "failed"]),
  failure: z.string().nullable(),
  createdDate: instant,
  updatedDate: instant,
});
export type BrainDocument = z.output<typeof documentSchema>;

/** A passage of a document, behind an answer. */
export const sourceSchema = z.object({
  documentId: id,
  documentTitle: z.string(),
  sourceUrl: z.string().nullable(),
  text: z.string(),
});
export type Source = z.output<typeof sourceSchema>;

declare module "./live" {
  interface LiveEvents {
    /** A document of this agent was added, changed, indexed or removed. */
    brainUpdated: { agentId: string };
  }
}

const documentKey = { agentId: id, documentId: id };
const documentTitle = orBlank(z.string().trim().max(300));
const textContent = z.string().regex(/\S/, "The document has no text.");

export const addDocumentContract = defineContract({
  method: "POST",
  path: "milvus/add-document",
  access: "member",
  takesDocument: true,
  summary: "Add Markdown or plain text. The same `sourceUrl` replaces its earlier capture",
  input: z.object({ agentId: id, textContent, documentTitle, sourceUrl: orBlank(webAddress) }),
  output: documentSchema,
});

export const listDocumentsContract = defineListContract({
  path: "milvus/list-documents",
  access: "member",
  summary: "An agent's documents, without their text",
  input: z.object({ agentId: id }),
  row: documentSchema,
});

export const getDocumentContract = defineContract({
  method: "GET",
  path: "milvus/get-document",
  access: "member",
  summary: "One document, with its text as Markdown",
  input: z.object(documentKey),
  output: documentSchema.extend({ textContent: z.string() }),
});

export const updateDocumentContract = defineContract({
  method: "POST",
  path: "milvus/update-document",
  access: "admin",
  takesDocument: true,
  summary: "Replace a document's text, and its title if one is given",
  input: z.object({ ...documentKey, textContent, documentTitle }),
  output: documentSchema,
});

export const removeDocumentContract = defineContract({
  method: "POST",
  path: "milvus/remove-document",
  access: "admin",
  summary: "Remove a document. It is never quoted again",
  input: z.object(documentKey),
  output: nothing,
});

export const queryBrainContract = defineContract({
  method: "POST",
  path: "milvus/query-document",
  access: "member",
  summary: "What the chat would say from the brain. Nothing is stored",
  input: z.object({ agentId: id, query: z.string().trim().min(1, "Ask a question.").max(4000) }),
  output: z.object({
    answered: z.boolean(),
    answer: z.string(),
    /** Those used, best first; none when it declines. */
    sources: z.array(sourceSchema),
    /** The best five documents, even when it declines. */
    matches: z.array(sourceSchema),
  }),
});
export type BrainAnswer = z.output<typeof queryBrainContract.output>;

export const searchStatusContract = defineContract({
  method: "GET",
  path: "milvus/search-status",
  access: "member",
  summary: "Whether search is by meaning and keyword, or by keyword alone for want of the model",
  input: z.object({}),
  output: z.object({
    mode: z.enum(["meaning", "loading", "keyword"]),
    /** For `keyword`: why there is no model, and how to get one. */
    reason: z.string().nullable(),
  }),
});

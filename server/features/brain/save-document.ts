import { and, eq, inArray, type SQL } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import { agents } from "@/server/features/agents/tables";
import { assertRoomInPlan } from "@/server/features/plans/check-plan";
import type { Member } from "@/server/platform/actor";
import { assertRole } from "@/server/platform/calls/access";
import { MEGABYTE } from "@/server/platform/config/config";
import { type Db, onlyRow } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { wouldDiscardEdits } from "@/shared/brain/edits";
import { isAtLeast } from "@/shared/contracts/accounts/sessions";
import { DEFAULT_DOCUMENT_TITLE, type VideoMetadata } from "@/shared/contracts/brain";
import { forbidden, notFound, tooLarge } from "@/shared/contracts/errors";
import { changeBrain } from "./change-brain";
import { documentRewritten } from "./events";
import { indexDocumentJob } from "./index-document";
import { type DocumentKey, documentSummary, isDocument } from "./read-documents";
import { type DocumentKind, documents, passages } from "./tables";

export type KeptEdits = "always" | "unless_agreed" | undefined;

interface Content {
  textContent: string;
  documentTitle?: string;
  notice?: string;
  videoMetadata?: VideoMetadata;
  /** Any save without it ends the syncing, which would otherwise undo the owner's edit. */
  syncedAt?: Date;
  isEdited?: boolean;
  /** Refuses to replace what an admin has edited: outright, or until the caller agrees. */
  keepsEdits?: KeptEdits;
}

export function editsKeptFrom(
  { role }: Member,
  { discardsEdits }: { discardsEdits?: boolean },
): KeptEdits {
  if (!isAtLeast(role, "admin")) return "always";
  return discardsEdits ? undefined : "unless_agreed";
}

interface NewDocument extends Content {
  agentId: string;
  sourceUrl?: string;
}

export const countVideos = (db: Db, teamId: string) =>
  db.$count(
    documents,
    and(
      eq(documents.kind, "video"),
      inArray(
        documents.agentId,
        db.select({ id: agents.id }).from(agents).where(eq(agents.teamId, teamId)),
      ),
    ),
  );

export async function addDocument(
  tx: Tx,
  actor: Member,
  given: NewDocument & { discardsEdits?: boolean },
) {
  await requireAgent(tx, actor, given.agentId);
  const isEdited = given.isEdited && isAtLeast(actor.role, "admin");
  const input = { ...given, isEdited, keepsEdits: editsKeptFrom(actor, given) };
  if (!input.videoMetadata) return storeDocument(tx, input.sourceUrl ? "page" : "text", input);

  const video = await storeDocument(tx, "video", input);
  // Counted afterwards, since a video that replaces its earlier capture needs no more room.
  const countOthers = async () => (await countVideos(tx, actor.teamId)) - 1;
  await assertRoomInPlan(tx, actor.teamId, "videos", countOthers);
  return video;
}

/** For jobs, which have no actor. A document of this kind from the same address is replaced. */
export async function storeDocument(tx: Tx, kind: DocumentKind, input: NewDocument) {
  const { agentId, sourceUrl, documentTitle: title = DEFAULT_DOCUMENT_TITLE } = input;
  return changeBrain(tx, agentId, async () => {
    const isOfKind = and(eq(documents.agentId, agentId), eq(documents.kind, kind));
    const replaced =
      sourceUrl && (await replace(tx, and(isOfKind, eq(documents.sourceUrl, sourceUrl)), input));
    if (replaced) return replaced;

    const added = onlyRow(
      await tx
        .insert(documents)
        .values({ ...toColumns(tx, input), agentId, kind, title, sourceUrl, createdAt: tx.now })
        .returning(documentSummary),
    );
    await tx.enqueue(indexDocumentJob, { documentId: added.documentId, version: 1 });
    return added;
  });
}

export async function updateDocument(tx: Tx, actor: Member, input: DocumentKey & Content) {
  await requireAgent(tx, actor, input.agentId);
  assertRole(actor.role, "admin");
  return rewriteDocument(tx, { ...input, isEdited: true });
}

/** Not an edit: the document stays searchable, and in sync. */
export async function showTitle(
  tx: Tx,
  actor: Member,
  input: DocumentKey & { isTitleShown: boolean },
) {
  await requireAgent(tx, actor, input.agentId);
  const [updated] = await changeBrain(tx, input.agentId, () =>
    tx
      .update(documents)
      .set({ isTitleShown: input.isTitleShown })
      .where(isDocument(input))
      .returning(documentSummary),
  );
  if (!updated) throw notFound("document");
  return updated;
}

/** For jobs, which have no actor. */
export async function rewriteDocument(tx: Tx, input: DocumentKey & Content) {
  const updated = await changeBrain(tx, input.agentId, () => replace(tx, isDocument(input), input));
  if (!updated) throw notFound("document");
  return updated;
}

/** The old passages go at once: what the owner has just corrected must not be quoted meanwhile. */
async function replace(tx: Tx, which: SQL | undefined, content: Content) {
  const [old] = await tx
    .select({ id: documents.id, version: documents.version, isEdited: documents.isEdited })
    .from(documents)
    .where(which);
  if (!old) return undefined;
  if (old.isEdited && content.keepsEdits === "unless_agreed") throw wouldDiscardEdits();
  if (old.isEdited && content.keepsEdits) {
    throw forbidden(
      "An admin has edited the agent's copy of this page, and saving yours would undo that. Ask an admin to update it.",
    );
  }

  const version = old.version + 1;
  const rows = await tx
    .update(documents)
    .set({ ...toColumns(tx, content), title: content.documentTitle, version })
    .where(eq(documents.id, old.id))
    .returning(documentSummary);
  await tx.delete(passages).where(eq(passages.documentId, old.id));
  await tx.enqueue(indexDocumentJob, { documentId: old.id, version });
  const document = onlyRow(rows);
  await tx.record(documentRewritten, { agentId: document.agentId, documentId: old.id });
  return document;
}

function toColumns(tx: Tx, { textContent, notice, syncedAt, isEdited, videoMetadata }: Content) {
  const limitMb = tx.config.LIMIT_DOCUMENT_MB;
  const size = Buffer.byteLength(textContent);
  if (size > limitMb * MEGABYTE) {
    throw tooLarge(`A document can hold up to ${limitMb} MB of text. Split this one into parts.`);
  }
  // PostgreSQL cannot store a NUL, which text taken from a file sometimes has.
  const text = textContent.replaceAll("\0", "");
  return {
    text,
    size,
    status: "processing" as const,
    failure: null,
    notice: notice ?? null,
    syncedAt: syncedAt ?? null,
    isEdited: isEdited ?? false,
    videoMetadata,
    updatedAt: tx.now,
  };
}

/** Changes what is known about documents, and leaves their text and index alone. */
export const annotateDocuments = (
  tx: Tx,
  which: SQL | undefined,
  notes: Partial<Pick<typeof documents.$inferInsert, "syncedAt" | "notice" | "videoMetadata">>,
) => tx.update(documents).set(notes).where(which).returning({ id: documents.id });

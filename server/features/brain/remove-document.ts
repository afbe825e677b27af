import { requireAgent } from "@/server/features/agents/find-agent";
import type { Member } from "@/server/platform/actor";
import { assertRole } from "@/server/platform/http/access";
import type { Tx } from "@/server/platform/platform";
import { notFound } from "@/shared/errors";
import { changeBrain } from "./change-brain";
import { type DocumentKey, isDocument } from "./read-documents";
import { documents } from "./tables";

export async function removeDocument(tx: Tx, actor: Member, key: DocumentKey) {
  await requireAgent(tx, actor, key.agentId);
  assertRole(actor.role, "admin");
  const removed = await changeBrain(tx, key.agentId, () =>
    tx.delete(documents).where(isDocument(key)).returning({ id: documents.id }),
  );
  if (removed.length === 0) throw notFound("document");
}

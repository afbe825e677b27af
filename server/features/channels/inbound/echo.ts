// What our own account said. If we did not send it, the owner has answered in the provider's app.
import { and, eq, or } from "drizzle-orm";
import { appendMessage, appendNotice } from "@/server/features/conversations/append-message";
import type { Db } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import type { Correspondent } from "../correspondent";
import { sends } from "../tables";
import type { Arrived } from "./files";

/** "unknown" while a send is under way, whose id may yet turn out to be this one. */
export async function isOwnSend(db: Db, identityId: string, providerId: string) {
  const found = await db
    .select({ providerId: sends.providerId })
    .from(sends)
    .where(
      and(
        eq(sends.identityId, identityId),
        or(eq(sends.providerId, providerId), eq(sends.state, "sending")),
      ),
    );
  return found.some((send) => send.providerId === providerId) || (found.length > 0 && "unknown");
}

export async function takeEcho(tx: Tx, { conversation, channel }: Correspondent, event: Arrived) {
  const { text: content, attachments, leftOut } = event;
  if (conversation.heldBy === "agent")
    await appendNotice(tx, conversation, "taken_over", { heldBy: "person" });
  const via = leftOut.length > 0 ? { leftOut } : {};
  await appendMessage(
    tx,
    conversation,
    { sender: "member", senderName: `From ${channel.title}`, content, attachments, via },
    { status: "open", needsPerson: false },
  );
}

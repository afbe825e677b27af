import { and, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import { fileStore } from "@/server/platform/files/file-store";
import type { RawRoute } from "@/server/platform/http/raw-route";
import type { Platform } from "@/server/platform/platform";
import { notFound } from "@/shared/contracts/errors";
import { HOUR_MS } from "@/shared/time/time";
import { findConversation, requireOwn } from "../find-conversation";
import { attachmentFiles, messages } from "../tables";
import { keyOfAttachment } from "./store";

const pass = z.object({ opens: z.uuid(), until: z.number() });

async function findAttachment(db: Db, attachmentId: string) {
  const hasIt = sql`${messages.attachments} @> ${JSON.stringify([{ attachmentId }])}::text::jsonb`;
  const itsConversation = db
    .select({ id: attachmentFiles.conversationId })
    .from(attachmentFiles)
    .where(eq(attachmentFiles.id, attachmentId));
  // From the end, where a thread opens, so that a long one is not read whole.
  const [message] = await db
    .select({ conversationId: messages.conversationId, attachments: messages.attachments })
    .from(messages)
    .where(and(eq(messages.conversationId, itsConversation), hasIt))
    .orderBy(desc(messages.seq))
    .limit(1);
  const found = message?.attachments.find((each) => each.attachmentId === attachmentId);
  return found && { ...found, conversationId: message?.conversationId };
}

/** A picture's request carries no token, so its address does, and for an hour only. */
export function pathOfAttachment({ secrets, now }: Platform, attachmentId: string) {
  const sealed = secrets.seal(
    JSON.stringify({ opens: attachmentId, until: now().getTime() + HOUR_MS }),
  );
  return `/files/attachments?pass=${sealed}`;
}

export async function linkToAttachment(
  platform: Platform,
  actor: Actor,
  { conversationId, attachmentId }: { conversationId: string; attachmentId: string },
) {
  requireOwn(actor, await findConversation(platform.db, conversationId));
  const attachment = await findAttachment(platform.db, attachmentId);
  if (attachment?.conversationId !== conversationId) throw notFound("file");
  return { path: pathOfAttachment(platform, attachmentId) };
}

function readPass({ secrets, now }: Platform, query: unknown) {
  try {
    const sealed = z.object({ pass: z.string() }).parse(query).pass;
    const { opens, until } = pass.parse(JSON.parse(secrets.unseal(sealed)));
    return until > now().getTime() ? opens : undefined;
  } catch {
    return undefined;
  }
}

/** Always as a download, which a page can still show as a picture or play. */
export const attachmentRoute: RawRoute = {
  url: "/files/attachments",
  async handle(platform, { query }, reply) {
    const attachmentId = readPass(platform, query);
    const attachment = attachmentId && (await findAttachment(platform.db, attachmentId));
    const file =
      attachment && (await platform.service(fileStore).get(keyOfAttachment(attachmentId)));
    if (!file) throw notFound("file, or its link has expired");
    const name = encodeURIComponent(attachment.name).replace(/['()]/g, "_");
    return reply
      .type(attachment.type)
      .headers({
        "Content-Length": file.size,
        "Content-Disposition": `attachment; filename*=UTF-8''${name}`,
        "Cache-Control": "private, max-age=3600",
        // The extension's pages are another origin.
        "Cross-Origin-Resource-Policy": "cross-origin",
      })
      .send(file.body);
  },
};

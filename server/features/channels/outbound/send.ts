// Sends one person's waiting parts, in order and at most once.
import { buffer } from "node:stream/consumers";
import { and, eq, lte, sql } from "drizzle-orm";
import { pathOfAttachment } from "@/server/features/conversations/attachments/serve";
import { keyOfAttachment } from "@/server/features/conversations/attachments/store";
import { saidOnChannel } from "@/server/features/conversations/events";
import { fileStore } from "@/server/platform/files/file-store";
import { listenTo } from "@/server/platform/jobs/job";
import type { Platform } from "@/server/platform/platform";
import type { Attachment } from "@/shared/contracts/conversations/conversations";
import { ChannelFault, type Outgoing } from "../channel";
import { setOptOut } from "../consent";
import { findIdentity, type Reached } from "../correspondent";
import { noteBroken, openLine } from "../line";
import { type SendRow, sends } from "../tables";
import { backOffMs, defineOrderedJob } from "../work-alone";
import { findObstacle, isStillAhead, isWindowClosed } from "./obstacles";
import type { Part } from "./parts";
import { prepareNew } from "./prepare";
import { changeSend } from "./receipts";

/** About a day of them. */
const MOST_TRIES = 35;

export const isUnfinished = sql`${sends.state} in ('waiting', 'sending')`;

function fileOf(platform: Platform, attachment: Attachment): Outgoing["file"] {
  const { attachmentId, type } = attachment;
  return {
    ...attachment,
    url: platform.config.PUBLIC_URL + pathOfAttachment(platform, attachmentId),
    async read() {
      const stored = await platform.service(fileStore).get(keyOfAttachment(attachmentId));
      if (!stored)
        throw new ChannelFault("refused", "The file is no longer in the server's store.");
      return new Blob([await buffer(stored.body)], { type });
    },
  };
}

async function attempt(platform: Platform, reached: Reached, send: SendRow) {
  const { channel, connection, identity, agent } = reached;
  if (send.state === "sending")
    throw new ChannelFault("unsure", "The server stopped while it was being sent.");
  const { attachment, reminder, remindsOf, ...part } = JSON.parse(
    platform.secrets.unseal(send.sealedPart),
  ) as Part;
  const obstacle = await findObstacle(platform, reached, { isReminder: !!reminder });
  if (obstacle) throw new ChannelFault("refused", obstacle);
  if (remindsOf && !(await isStillAhead(platform, remindsOf)))
    throw new ChannelFault(
      "refused",
      "Its booking has since been moved or cancelled, or has begun.",
    );

  // Noted first: after a crash, nobody can ask the provider whether it went.
  await platform.db.update(sends).set({ state: "sending" }).where(eq(sends.id, send.id));
  return channel.send(openLine(platform, connection), {
    ...part,
    id: send.id,
    to: identity.address,
    memory: identity.memory,
    businessName: agent.name,
    file: attachment && fileOf(platform, attachment),
    lateReminder: isWindowClosed(reached, platform.now()) ? reminder : undefined,
  });
}

async function noteFault(platform: Platform, reached: Reached, send: SendRow, fault: ChannelFault) {
  const { kind, message, retryInSeconds } = fault;
  if (kind === "broken") await noteBroken(platform, reached.connection, fault);
  await platform.transact(async (tx) => {
    if (kind === "stopped") await setOptOut(tx, reached.identity, true);
    if (kind === "broken") return changeSend(tx, reached, send, { state: "waiting" });
    if (kind === "busy" && send.tries < MOST_TRIES) {
      const delayMs = retryInSeconds ? retryInSeconds * 1000 : backOffMs(send.tries);
      const dueAt = new Date(tx.now.getTime() + delayMs);
      return changeSend(tx, reached, send, {
        state: "waiting",
        cause: message,
        tries: send.tries + 1,
        dueAt,
      });
    }
    const cause = kind === "unsure" ? `${message} It may or may not have arrived.` : message;
    // The rest of a message would make no sense without this part.
    await tx
      .update(sends)
      .set({ state: "failed", cause })
      .where(and(eq(sends.identityId, send.identityId), eq(sends.seq, send.seq), isUnfinished));
    return changeSend(tx, reached, send, { state: "failed", cause });
  });
}

export const sendJob = defineOrderedJob("channels.send", async (platform, identityId) => {
  const reached = await findIdentity(platform.db, { identityId });
  if (!reached) return false;
  if (await prepareNew(platform, reached.identity)) return true;
  const [next] = await platform.db
    .select()
    .from(sends)
    .where(
      and(
        eq(sends.identityId, identityId),
        isUnfinished,
        lte(sends.seq, reached.identity.preparedSeq),
      ),
    )
    .orderBy(sends.seq, sends.position)
    .limit(1);
  if (!next || reached.connection.fault) return false;
  if (next.dueAt > platform.now()) return next.dueAt;

  const outcome = await attempt(platform, reached, next).catch((err: unknown) => {
    if (err instanceof ChannelFault) return err;
    platform.log.error({ err }, "A channel's send failed");
    return new ChannelFault(
      "unsure",
      `${reached.channel.title} gave an answer that we could not read.`,
    );
  });
  if (outcome instanceof ChannelFault) await noteFault(platform, reached, next, outcome);
  else
    await platform.transact((tx) =>
      changeSend(tx, reached, next, { state: "sent", cause: null, providerId: outcome }),
    );
  return true;
});

export const sendWhatWasSaid = listenTo(saidOnChannel, {
  name: "channels.send-what-was-said",
  lane: "outside",
  async run(platform, key) {
    const reached = await findIdentity(platform.db, key);
    if (reached) await sendJob.run(platform, { identityId: reached.identity.id });
  },
});

import { requireAgent } from "@/server/features/agents/find-agent";
import { takeUp } from "@/server/features/answering/take-up";
import { route } from "@/server/platform/calls/route";
import {
  attachmentLinkContract,
  replyWithFileContract,
  sendFileContract,
} from "@/shared/contracts/conversations/attachments";
import { findConversation, requireOwn } from "../find-conversation";
import { presentMessage } from "../present";
import { receiveMessage } from "../receive-message";
import { reply } from "../reply";
import { linkToAttachment } from "./serve";
import { countVisitorFile, storeAttachment } from "./store";

export const attachmentRoutes = [
  route(sendFileContract, async (call) => {
    const { db, actor, input } = call;
    await requireAgent(db, actor, input.agentId);
    if (actor.kind === "visitor") await countVisitorFile(call, actor);
    const attachments = [await storeAttachment(call, input.file)];
    return call.transact(async (tx) => {
      const { isRepeat, ...received } = await receiveMessage(tx, actor, { ...input, attachments });
      if (!isRepeat) await takeUp(tx, received);
      return presentMessage(received.message, actor.kind);
    });
  }),

  route(replyWithFileContract, async (call) => {
    const { db, actor, input } = call;
    requireOwn(actor, await findConversation(db, input.conversationId));
    const attachments = [await storeAttachment(call, input.file)];
    const message = await call.transact((tx) => reply(tx, actor, input, { attachments }));
    return presentMessage(message, actor.kind);
  }),

  route(attachmentLinkContract, (call) => linkToAttachment(call, call.actor, call.input)),
];

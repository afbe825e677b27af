import { takeUp } from "@/server/features/answering/take-up";
import { markConversationRead } from "@/server/features/notifications/own-notifications";
import { reading, route, writing } from "@/server/platform/calls/route";
import {
  getConversationContract,
  handBackContract,
  listConversationsContract,
  listMessagesContract,
  markReadContract,
  markSeenContract,
  rateReplyContract,
  recentMessagesContract,
  replyContract,
  resolveContract,
  resumeThreadContract,
  sendMessageContract,
} from "@/shared/contracts/conversations/conversations";
import {
  requestPaymentContract,
  sendProductContract,
  sendTimesContract,
} from "@/shared/contracts/conversations/send-cards";
import { requestPayment, sendProduct, sendTimes } from "./calls/send-cards";
import { handBack, resolve } from "./hand-back";
import { getConversation, listConversations } from "./list-conversations";
import { listMessages, readRecentMessages } from "./list-messages";
import { presentMessage } from "./present";
import { rateReply } from "./rate-reply";
import { markSeen } from "./read-marks";
import { receiveMessage } from "./receive-message";
import { reply } from "./reply";
import { resumeThread } from "./thread-link";

export const conversationRoutes = [
  route(sendMessageContract, ({ transact, actor, input }) =>
    transact(async (tx) => {
      const { isRepeat, ...received } = await receiveMessage(tx, actor, input);
      if (!isRepeat) await takeUp(tx, received);
      return presentMessage(received.message, actor.kind);
    }),
  ),

  route(markReadContract, writing(markConversationRead)),
  route(listConversationsContract, reading(listConversations)),

  route(getConversationContract, ({ db, actor, input }) =>
    getConversation(db, actor, input.conversationId),
  ),

  route(listMessagesContract, reading(listMessages)),
  route(recentMessagesContract, reading(readRecentMessages)),

  route(replyContract, async ({ transact, actor, input }) =>
    presentMessage(await transact((tx) => reply(tx, actor, input)), actor.kind),
  ),

  route(sendTimesContract, writing(sendTimes)),
  route(sendProductContract, writing(sendProduct)),
  route(requestPaymentContract, writing(requestPayment)),

  route(rateReplyContract, writing(rateReply)),

  route(handBackContract, writing(handBack)),

  route(resolveContract, writing(resolve)),

  route(markSeenContract, writing(markSeen)),

  route(resumeThreadContract, ({ transact, input }) =>
    transact((tx) => resumeThread(tx, input.thread)),
  ),
];

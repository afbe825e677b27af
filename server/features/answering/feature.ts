import { presentMessage } from "@/server/features/conversations/present";
import { receiveMessage } from "@/server/features/conversations/receive-message";
import { defineFeature } from "@/server/platform/feature";
import { alias, route } from "@/server/platform/http/route";
import { sendMessageContract } from "@/shared/contracts/conversations";
import { answerJob, startAnswering } from "./answer-message";

const sendRoute = route(sendMessageContract, ({ transact, actor, input }) =>
  transact(async (tx) => {
    const { message, awaitsAgent } = await receiveMessage(tx, actor, input);
    if (awaitsAgent)
      await startAnswering(tx, { conversationId: message.conversationId, seq: message.seq });
    return presentMessage(message, actor.kind);
  }),
);

export default defineFeature({
  name: "answering",
  routes: [sendRoute, alias("agent/updateUserLogs", sendRoute)],
  jobs: [answerJob],
});

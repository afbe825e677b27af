import {
  listChecksContract,
  listUnansweredContract,
  teachContract,
} from "@/shared/contracts/teaching";
import { openChat } from "@/tests/support/chat";
import type { MakeThings } from "../thing";

export default (async ({ server, owner, agentId, secret }) => {
  await (await openChat(server, agentId)).ask("Who won the cup in 2010?");
  const { answerId } = await owner.call(teachContract, {
    agentId,
    question: "Do you hire out the kiln?",
    answer: secret,
  });
  await server.settled();
  return {
    answerId,
    groupId: (await owner.all(listUnansweredContract, { agentId }))[0]?.groupId ?? "",
    checkId: (await owner.all(listChecksContract, { agentId }))[0]?.checkId ?? "",
  };
}) satisfies MakeThings;

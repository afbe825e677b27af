import { addDocumentContract } from "@/shared/contracts/brain";
import type { MakeThings } from "../thing";

export default (async ({ owner, agentId, secret, indexed }) => {
  const { documentId } = await owner.call(addDocumentContract, {
    agentId,
    documentTitle: secret,
    textContent: "We fire on Fridays.",
  });
  await indexed();
  return { documentId };
}) satisfies MakeThings;

import { requireAgent } from "@/server/features/agents/find-agent";
import { route } from "@/server/platform/http/route";
import {
  signUpUserContract,
  userDetailsContract,
  verifyCodeContract,
} from "@/shared/contracts/visitors";
import { findProvedPerson, requireProvedPerson, requireVisitor, verifyCode } from "./prove-address";
import { saveLead } from "./save-lead";

const presentUser = ({ leadId, name, email }: Awaited<ReturnType<typeof requireProvedPerson>>) => ({
  _id: leadId,
  userId: leadId,
  name,
  signUpVia: { via: "email" as const, handle: email },
});

export const leadRoutes = [
  route(verifyCodeContract, async (call) => {
    await verifyCode(call, requireVisitor(call.actor), call.input.code);
    return presentUser(await requireProvedPerson(call.db, call.actor));
  }),

  route(signUpUserContract, ({ transact, actor, input: { handle: email, name } }) =>
    transact(async (tx) => {
      const agent = await requireAgent(tx, actor, requireVisitor(actor).agentId);
      const person = await requireProvedPerson(tx, actor, email);
      await saveLead(tx, agent, { email, name, isTrusted: true });
      return presentUser({ ...person, name: name ?? person.name });
    }),
  ),

  route(userDetailsContract, async ({ db, actor }) => {
    const person = await findProvedPerson(db, actor);
    return person ? presentUser(person) : null;
  }),
];

import { route, writing } from "@/server/platform/calls/route";
import * as contracts from "@/shared/contracts/channels";
import { checkConnection } from "./check-connection";
import { changeConnection, connectChannel, disconnectChannel, listChannels } from "./connections";
import { discardDraft, sendDraft } from "./drafts";
import { finishSignIn, startSignIn } from "./sign-in";
import { askForText, readTextReminder } from "./text-reminder";
import { joinLead, readThread, resend } from "./thread";

export const channelRoutes = [
  route(contracts.listChannelsContract, (call) =>
    listChannels(call, call.actor, call.input.agentId),
  ),
  route(contracts.connectChannelContract, (call) => connectChannel(call, call.actor, call.input)),
  route(contracts.startChannelSignInContract, writing(startSignIn)),
  route(contracts.finishChannelSignInContract, (call) =>
    finishSignIn(call, call.actor, call.input),
  ),
  route(contracts.checkChannelContract, (call) =>
    checkConnection(call, call.actor, call.input.channelId),
  ),
  route(contracts.updateChannelContract, ({ transact, actor, input: { channelId, isDrafted } }) =>
    transact((tx) => changeConnection(tx, actor, channelId, { isDrafted })),
  ),
  route(contracts.disconnectChannelContract, writing(disconnectChannel)),

  route(contracts.channelThreadContract, (call) =>
    readThread(call, call.actor, call.input.conversationId),
  ),
  route(contracts.resendContract, writing(resend)),
  route(contracts.sendDraftContract, writing(sendDraft)),
  route(contracts.discardDraftContract, writing(discardDraft)),
  route(contracts.joinLeadContract, writing(joinLead)),

  route(contracts.textReminderContract, (call) => readTextReminder(call, call.actor, call.input)),
  route(contracts.askForTextContract, writing(askForText)),
];

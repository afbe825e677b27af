// The calls that an owner's assistant is offered. Any other is a line here.
import { isAtLeast, type Role } from "@/shared/contracts/accounts/sessions";
import { listAgentsContract } from "@/shared/contracts/agents/agents";
import * as brain from "@/shared/contracts/brain";
import type { Contract } from "@/shared/contracts/contract";
import * as chats from "@/shared/contracts/conversations/conversations";
import { addNoteContract, listNotesContract } from "@/shared/contracts/conversations/inbox";
import * as leads from "@/shared/contracts/leads/leads";
import * as bookings from "@/shared/contracts/scheduling/bookings";
import { scheduleContract } from "@/shared/contracts/scheduling/slots";
import * as desk from "@/shared/contracts/scheduling/desk";
import { agentScheduleContract } from "@/shared/contracts/scheduling/diary";
import { listUnansweredContract, teachContract } from "@/shared/contracts/teaching";
import type { Effect, Tool } from "../tool";
import { routeOf } from "./ordinary-calls";

const tool = (name: string, effect: Effect, contract: Contract, more?: Partial<Tool>): Tool => ({
  name,
  effect,
  route: routeOf(contract),
  ...more,
});

const reachesPeople = true;

const TOOLS = [
  tool("list_agents", "reads", listAgentsContract),

  tool("list_conversations", "reads", chats.listConversationsContract),
  tool("read_conversation", "reads", chats.listMessagesContract),
  tool("list_notes", "reads", listNotesContract),
  tool("reply", "adds", chats.replyContract, { reachesPeople, newIdField: "messageId" }),
  tool("add_note", "adds", addNoteContract, {
    newIdField: "noteId",
    description: "Add a note to a conversation, which only the team sees",
  }),
  tool("hand_back", "changes", chats.handBackContract),
  tool("resolve_conversation", "changes", chats.resolveContract),

  tool("list_services", "reads", agentScheduleContract),
  tool("find_times", "reads", scheduleContract, {
    description: `${scheduleContract.summary}. Write \`date\` like 14-MAR-2027, and ask for few \`days\``,
  }),
  tool("read_diary", "reads", desk.sessionsContract),
  tool("list_bookings", "reads", bookings.listBookingsContract),
  tool("book_client", "adds", desk.bookAtDeskContract, { reachesPeople }),
  tool("block_time", "adds", desk.blockTimeContract),
  tool("move_session", "changes", desk.moveSessionContract, { reachesPeople }),
  tool("cancel_booking", "changes", bookings.cancelBookingContract, {
    reachesPeople,
    description: "Cancel a booking. The client is mailed, and what they paid may be refunded",
  }),

  tool("list_leads", "reads", leads.listLeadsContract),
  tool("get_lead", "reads", leads.getLeadContract),
  tool("update_lead", "changes", leads.updateLeadContract),

  tool("search_brain", "reads", brain.queryBrainContract),
  tool("list_documents", "reads", brain.listDocumentsContract),
  tool("get_document", "reads", brain.getDocumentContract),
  tool("add_document", "changes", brain.addDocumentContract),
  tool("update_document", "changes", brain.updateDocumentContract),
  tool("remove_document", "changes", brain.removeDocumentContract),
  tool("list_unanswered", "reads", listUnansweredContract),
  tool("teach_answer", "changes", teachContract, { reachesPeople }),
];

/** `invoke` is what refuses. This only spares an assistant the tools that it could not use. */
export const toolsFor = (role: Role) =>
  TOOLS.filter(
    ({ route: { contract } }) => contract.access !== "admin" || isAtLeast(role, "admin"),
  );

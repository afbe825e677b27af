import { useSearchParams } from "react-router";
import { Inbox, type InboxView } from "@/components/inbox/inbox";
import { conversationFilterSchema } from "@/shared/contracts/conversations";

export default function ChatLogsScreen() {
  const [params, setParams] = useSearchParams();
  const view = {
    filter: conversationFilterSchema.catch("open").parse(params.get("filter")),
    conversationId: params.get("chat") ?? undefined,
  };
  const show = ({ filter, conversationId }: InboxView) =>
    setParams({
      ...(filter !== "open" && { filter }),
      ...(conversationId && { chat: conversationId }),
    });

  return (
    <>
      <h1 className="sr-only">Chat Logs</h1>
      <Inbox view={view} onChange={show} />
    </>
  );
}

import { useEffect, useEffectEvent, useState } from "react";
import { useActiveAgent, useAgentChoice } from "@/components/agents/use-agents";
import { Inbox, type InboxView } from "@/components/inbox/inbox";
import { Tabs } from "@/components/ui/tabs";
import { type OpenChat, useDeskTabs } from "./desk-tabs";
import { ExtensionFrame } from "./extension-frame";
import { panelTargetItem } from "./storage";

export function SidePanel() {
  return (
    <div className="flex h-dvh flex-col">
      <ExtensionFrame>
        <PanelTabs />
      </ExtensionFrame>
    </div>
  );
}

function PanelTabs() {
  const { agentId } = useActiveAgent();
  const { choose } = useAgentChoice();
  const [tab, setTab] = useState("chats");
  const [views, setViews] = useState<Record<string, InboxView>>({});
  const show = (id: string, view: InboxView) => setViews((all) => ({ ...all, [id]: view }));

  const openChat: OpenChat = (target) => {
    choose(target.agentId);
    show(target.agentId, { filter: "open", conversationId: target.conversationId });
    setTab("chats");
  };
  useChatRequests(openChat);

  const inbox = (
    <Inbox view={views[agentId] ?? { filter: "open" }} onChange={(view) => show(agentId, view)} />
  );
  const tabs = [{ value: "chats", label: "Chats", content: inbox }, ...useDeskTabs(openChat)];
  return <Tabs label="Sections" tabs={tabs} value={tab} onChange={setTab} />;
}

/** The popup and desktop notifications ask through storage, since the panel may not be open yet. */
function useChatRequests(openChat: OpenChat) {
  const take = useEffectEvent((target: Parameters<OpenChat>[0] | null) => {
    if (!target) return;
    openChat(target);
    void panelTargetItem.removeValue();
  });
  useEffect(() => {
    void panelTargetItem.getValue().then((target) => take(target));
    return panelTargetItem.watch((target) => take(target));
  }, []);
}

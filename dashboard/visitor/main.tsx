import { SearchX } from "lucide-react";
import { mount } from "@/components/mount";
import { EmptyState } from "@/components/ui/states";
import type { Agent } from "@/shared/contracts/agents";
import { applyBrand } from "./brand";
import { openChat } from "./chat";
import { ChatPage } from "./chat-page";
import "./visitor.css";

/** What the server puts in the page. There is none for an address that it doesn't know. */
interface PageData {
  page: "chat";
  agent: Agent;
}

const data = JSON.parse(
  document.getElementById("page-data")?.textContent ?? "null",
) as PageData | null;

if (data) {
  applyBrand(data.agent);
  mount(<ChatPage agent={data.agent} chat={openChat(data.agent.agentId)} />);
} else {
  mount(
    <main className="flex h-dvh">
      <h1 className="sr-only">Not found</h1>
      <EmptyState
        icon={SearchX}
        title="There's nothing at this address"
        hint="Check the link for a typing mistake, or ask whoever sent it."
      />
    </main>,
  );
}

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
  page: "chat" | "book" | "reschedule" | "product" | "order";
  agent: Agent;
  /** The one in the address. */
  id?: string;
}

const data = JSON.parse(
  document.getElementById("page-data")?.textContent ?? "null",
) as PageData | null;

async function showPage({ page, agent, id }: PageData) {
  if (page === "chat") return mount(<ChatPage agent={agent} chat={openChat(agent.agentId)} />);
  if (page === "product" || page === "order") {
    const { default: ShopPage } = await import("./shop/shop-page");
    return mount(<ShopPage agent={agent} page={page} id={id ?? ""} />);
  }
  const { default: BookingPage } = await import("./booking/booking-page");
  mount(<BookingPage agent={agent} bookingId={page === "reschedule" ? id : undefined} />);
}

if (data) {
  applyBrand(data.agent);
  void showPage(data);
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

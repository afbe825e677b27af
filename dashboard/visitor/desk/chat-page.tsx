import clsx from "clsx";
import { Suspense, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { ConnectionBanner } from "@/components/chat/connection-banner";
import { lazyPart } from "@/components/ui/lazy-part";
import { Callout, Spinner } from "@/components/ui/states";
import { isHeldByPerson } from "@/shared/client/thread";
import type { Agent } from "@/shared/contracts/agents/agents";
import { t } from "@/shared/labels/labels";
import type { Offers } from "@/shared/publishing/public-page";
import type { Chat } from "../chat";
import { Conversation } from "../conversation";
import { host } from "../host";
import { unopenedOrder } from "../shop/unopened-order";
import { Step } from "../step";
import { About } from "./about";
import { Header } from "./header";
import { useUnread } from "./use-unread";
import { type View, VIEWS } from "./views";

const CONTENTS = {
  booking: lazyPart(() => import("./booking-view")),
  products: lazyPart(() => import("./products-view")),
  policies: lazyPart(() => import("./policies-view")),
};
const OrderPrompt = lazyPart(() => import("../shop/order-prompt"));

const wideScreen = matchMedia("(min-width: 56rem)");
function onWidthChange(notify: () => void) {
  wideScreen.addEventListener("change", notify);
  return () => wideScreen.removeEventListener("change", notify);
}

/** An agent's page. The profile is beside the chat on a wide screen, and opens it on a phone. */
export function ChatPage({ agent, offers, chat }: { agent: Agent; offers: Offers; chat: Chat }) {
  const { messages, wasHeld, live } = useSyncExternalStore(chat.subscribe, chat.get);
  const unsent = useSyncExternalStore(chat.outbox.subscribe, chat.outbox.get);
  const { isEmbedded, isBubble, isOpen } = useSyncExternalStore(host.subscribe, host.get);
  const isWide = useSyncExternalStore(onWidthChange, () => wideScreen.matches) && !isEmbedded;
  const placed = useSyncExternalStore(unopenedOrder.subscribe, unopenedOrder.get);
  const [view, setView] = useState<View>();
  const composer = useRef<{ focus: () => void }>(null);
  useUnread(agent.agentId, messages, isBubble, isOpen);

  // The keyboard's place is lost when the bubble opens, and when a view's Back button goes.
  const hasLeftChat = useRef(false);
  useEffect(() => {
    if (view) hasLeftChat.current = true;
    else if (isBubble ? isOpen : hasLeftChat.current) composer.current?.focus();
  }, [view, isBubble, isOpen]);

  const hasBegun = messages.length + unsent.length > 0;
  const opensWithProfile = !isWide && !isEmbedded && !hasBegun && !view;
  const about = (nameAs?: "h1") => <About {...{ agent, offers, nameAs }} onOpen={setView} />;
  function askInChat(words: string) {
    setView(undefined);
    chat.outbox.send(words);
  }
  const Content = view && view !== "about" && CONTENTS[view];

  return (
    <main className={clsx("fills-window mx-auto flex h-full gap-4", isWide && "max-w-5xl p-6")}>
      {isWide && (
        <div className="w-88 shrink-0 overflow-y-auto rounded-card border bg-surface">
          {about("h1")}
        </div>
      )}
      <div
        className={clsx(
          "flex min-w-0 grow flex-col overflow-hidden bg-surface",
          isWide && "rounded-card border",
        )}
      >
        {!opensWithProfile && (
          <Header
            {...{ agent, offers, isBubble }}
            isBesideProfile={isWide}
            isWithPerson={isHeldByPerson({ messages, wasHeld })}
            onOpen={setView}
          />
        )}
        {!agent.isActive && (
          <div className="p-3">
            <Callout tone="warning">{t("This chat is paused. Please try again later.")}</Callout>
          </div>
        )}
        <ConnectionBanner state={live} onRetry={chat.reconnect} />
        {view && (
          <div
            key={view}
            className="relative min-h-0 grow overflow-y-auto p-4 *:mx-auto *:max-w-md"
          >
            <Step
              takesFocus
              title={t(VIEWS[view].label)}
              back={{ label: t("Back to the chat"), onClick: () => setView(undefined) }}
            >
              <Suspense fallback={<Spinner label={t("Loading")} />}>
                {Content ? (
                  <Content agentId={agent.agentId} onAskInChat={askInChat} />
                ) : (
                  <div className="overflow-hidden rounded-card border">{about()}</div>
                )}
              </Suspense>
            </Step>
          </div>
        )}
        {/* Hidden rather than removed, so that what was typed is still there afterwards. */}
        <div hidden={!!view} className="flex min-h-0 grow flex-col">
          <Conversation
            {...{ agent, chat, composer }}
            isInView={isOpen && !view}
            opening={opensWithProfile && about("h1")}
          />
        </div>
        <Suspense>{placed && <OrderPrompt key={placed.orderId} placed={placed} />}</Suspense>
      </div>
    </main>
  );
}

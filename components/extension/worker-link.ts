import { type Browser, browser } from "wxt/browser";
import type { LiveConnection, LiveListeners } from "@/shared/client/live";
import {
  type ConnectRequest,
  LIVE_PORT,
  type LiveMessage,
  type SiteRequest,
} from "@/shared/contracts/extension-messages";

const REVIVE_DELAY_MS = 500;

export const askToConnect = (address: string) =>
  browser.runtime.sendMessage<ConnectRequest>({ type: "connect", address });

export const askAboutSite = (request: SiteRequest) => browser.runtime.sendMessage(request);

/** Hears live events through the worker's one socket. Opening the port wakes a stopped worker. */
export function listenThroughWorker({
  onEvent,
  onState,
}: LiveListeners): Omit<LiveConnection, "call"> {
  let port: Browser.runtime.Port | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function open() {
    port = browser.runtime.connect({ name: LIVE_PORT });
    port.onMessage.addListener((message: LiveMessage) =>
      "state" in message ? onState(message.state) : onEvent(message.event),
    );
    port.onDisconnect.addListener(() => {
      port = undefined;
      timer = setTimeout(open, REVIVE_DELAY_MS);
    });
  }

  open();
  return {
    retry: () => port?.postMessage("retry"),
    close() {
      clearTimeout(timer);
      port?.disconnect();
    },
  };
}

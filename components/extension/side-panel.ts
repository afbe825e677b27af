import { browser } from "wxt/browser";
import { panelTargetItem } from "./storage";

interface FirefoxApi {
  sidebarAction?: { open(): Promise<void> };
}

/** Call it directly in a click: after an `await`, the browser refuses. */
export async function openSidePanel(target?: { agentId: string; conversationId: string }) {
  const { sidebarAction } = browser as FirefoxApi;
  await Promise.all([
    target && panelTargetItem.setValue(target),
    sidebarAction
      ? sidebarAction.open()
      : browser.sidePanel.open({ windowId: browser.windows.WINDOW_ID_CURRENT }),
  ]);
}

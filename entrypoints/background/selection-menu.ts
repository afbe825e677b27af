import { type Browser, browser } from "wxt/browser";
import { captureTab } from "@/components/extension/capture-tab";
import { pendingCaptureItem } from "@/components/extension/storage";

export async function addSelectionMenu() {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: "save-selection",
    title: "Save selection to AI FrontDesk",
    contexts: ["selection"],
    documentUrlPatterns: ["http://*/*", "https://*/*"],
  });
}

/** Nothing is saved without a preview, so the selection is left for the popup to show. */
export async function previewSelection(
  { frameId }: Browser.contextMenus.OnClickData,
  tab?: Browser.tabs.Tab,
) {
  if (tab?.id === undefined) return;
  const capture = frameId
    ? {
        problem:
          "That text is inside an embedded frame. Open the frame in a tab of its own, then select it there.",
      }
    : await captureTab(tab, "selection");
  await pendingCaptureItem.setValue({ ...capture, tabId: tab.id, pageUrl: tab.url ?? "" });
  await browser.action.openPopup();
}

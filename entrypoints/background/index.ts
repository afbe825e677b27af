import "@/components/without-eval";
import { browser } from "wxt/browser";
import { defineBackground } from "wxt/utils/define-background";
import { connectionItem } from "@/components/extension/storage";
import { type ConnectRequest, LIVE_PORT } from "@/shared/contracts/extension-messages";
import { openAnnounced } from "./announce";
import { connect } from "./connect";
import { addView, keepConnected } from "./live-hub";
import { addSelectionMenu, previewSelection } from "./selection-menu";

export default defineBackground(() => {
  // The browser restarts a stopped worker only for listeners that were added in this first turn.
  browser.runtime.onInstalled.addListener(() => void addSelectionMenu());
  browser.runtime.onStartup.addListener(keepConnected);
  browser.alarms.onAlarm.addListener(keepConnected);
  connectionItem.watch(keepConnected);
  browser.contextMenus.onClicked.addListener((click, tab) => void previewSelection(click, tab));
  browser.notifications.onClicked.addListener((id) => void openAnnounced(id));
  browser.runtime.onConnect.addListener((port) => {
    if (port.name === LIVE_PORT) addView(port);
  });
  // oxlint-disable-next-line typescript/no-misused-promises -- the polyfill replies with the promise
  browser.runtime.onMessage.addListener((request: ConnectRequest) => connect(request.address));

  void browser.alarms.create("revive", { periodInMinutes: 0.5 });
  keepConnected();
});

import { type Browser, browser } from "wxt/browser";
import { clientFor, identityOf, onRevoked } from "@/components/extension/connection";
import { type Connection, connectionItem } from "@/components/extension/storage";
import { connectLive, type LiveConnection, type LiveState } from "@/shared/client/live";
import type { LiveMessage } from "@/shared/contracts/extension-messages";
import { createAnnouncer, showOffline, showSignedOut } from "./announce";

const views = new Set<Browser.runtime.Port>();
let state: LiveState = { status: "idle" };
let current: { identity: string; socket: LiveConnection; catchUp: () => void } | undefined;

function tellViews(message: LiveMessage) {
  for (const view of views) view.postMessage(message);
}

function open(connection: Connection) {
  const client = clientFor(connection);
  const catchUp = createAnnouncer(client);
  const socket = connectLive(client, {
    onEvent(event) {
      tellViews({ event });
      if (event.name === "unreadChanged" || event.name === "notificationsRead") catchUp();
    },
    onState(next) {
      state = next;
      tellViews({ state });
      if (state.status === "connected") catchUp();
      if (state.isStalled) void showOffline();
    },
    onSignedOut: onRevoked(connection),
    // Firefox counts only calls to its own API as activity.
    onPing: () => void browser.runtime.getPlatformInfo(),
  });
  return { identity: identityOf(connection), socket, catchUp };
}

function follow(connection: Connection | null) {
  if (connection && identityOf(connection) === current?.identity) {
    // Where sockets are blocked, this also keeps the badge moving.
    if (state.status !== "connected") current.catchUp();
    return;
  }
  current?.socket.close();
  current = connection ? open(connection) : undefined;
  if (!connection) void showSignedOut();
}

/** Makes the one socket match the stored connection. Safe to call at any time. */
export const keepConnected = () => void connectionItem.getValue().then(follow);

/** Passes live events on to an open popup or side panel. */
export function addView(port: Browser.runtime.Port) {
  views.add(port);
  port.onDisconnect.addListener(() => views.delete(port));
  port.onMessage.addListener(() => current?.socket.retry());
  port.postMessage({ state } satisfies LiveMessage);
  current?.socket.retry();
}

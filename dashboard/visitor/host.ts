import { createStore } from "@/shared/client/store";
import type { FromFrame, Kept, ToFrame } from "@/shared/publishing/public-page";
import { noteCampaign } from "./campaign";
import { keepIn } from "./storage";

/** Whether the chat is on show, and in what. Only a bubble's chat is ever closed. */
export const host = createStore({ isEmbedded: false, isBubble: false, isOpen: true });

/** Any site that may frame the chat may hear this, since it is about that site's own visitor. */
export const tellHost = (message: FromFrame) => parent.postMessage(message, "*");

let kept: Kept = {};

/** The rest of the page hears of another tab's change as it would with storage of its own. */
function follow({ kept: latest, changed }: Extract<ToFrame, { type: "kept" }>) {
  // The other keys may hold a change of ours that has yet to reach the host.
  for (const key of changed ? [changed] : Object.keys({ ...kept, ...latest })) {
    const value = latest[key];
    if (value === kept[key]) continue;
    if (value === undefined) delete kept[key];
    else kept[key] = value;
    dispatchEvent(new StorageEvent("storage", { key }));
  }
}

function start({ query, isBubble, isOpen }: Extract<ToFrame, { type: "start" }>) {
  const save = (changed: string) => tellHost({ type: "keep", kept, changed });
  keepIn({
    getItem: (key) => kept[key] ?? null,
    setItem(key, value) {
      kept[key] = value;
      save(key);
    },
    removeItem(key) {
      delete kept[key];
      save(key);
    },
  });
  noteCampaign(query);
  host.set({ isEmbedded: true, isBubble, isOpen });
  if (!isBubble) return;
  addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Escape" && !isComposing) tellHost({ type: "close" });
  });
}

/** Waits for the loader, on the page that frames this one. */
export const meetHost = () =>
  new Promise<void>((resolve) => {
    addEventListener("message", ({ source, data }: MessageEvent<ToFrame | null>) => {
      if (source !== parent) return;
      if (data?.type === "toggle") host.set({ ...host.get(), isOpen: data.isOpen });
      if (data?.type === "kept") follow(data);
      if (data?.type !== "start") return;
      ({ kept } = data);
      start(data);
      resolve();
    });
    tellHost({ type: "ready" });
  });

import type { FromFrame, ToFrame } from "@/shared/public-page";
import { createStore } from "@/shared/store";
import { noteCampaign } from "./campaign";
import { keepIn } from "./storage";

/** Whether the chat is on show, and in what. Only a bubble's chat is ever closed. */
export const host = createStore({ isEmbedded: false, isBubble: false, isOpen: true });

/** Any site that may frame the chat may hear this, since it is about that site's own visitor. */
export const tellHost = (message: FromFrame) => parent.postMessage(message, "*");

function start({ kept, query, isBubble, isOpen }: Extract<ToFrame, { type: "start" }>) {
  const save = () => tellHost({ type: "keep", kept });
  keepIn({
    getItem: (key) => kept[key] ?? null,
    setItem(key, value) {
      kept[key] = value;
      save();
    },
    removeItem(key) {
      delete kept[key];
      save();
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
      if (data?.type !== "start") return;
      start(data);
      resolve();
    });
    tellHost({ type: "ready" });
  });

// The script that an owner pastes into their site. It imports no code, and must stay under 3 kB gzipped.
import type { FromFrame, Kept, ToFrame, WidgetSettings } from "@/shared/publishing/public-page";

/** The server wraps this file in a function that is given these. */
declare const WIDGET_SETTINGS: WidgetSettings | null;

/** For this long after a chat, the closed bubble listens for replies. */
const LISTENING_MS = 7 * 24 * 3_600_000;

const ICONS = { open: "M7.9 20A9 9 0 1 0 4 16.1L2 22z", close: "m6 9 6 6 6-6" };

// An important rule for :host outranks any of the page's own.
const STYLES = `
:host{all:initial!important;display:block!important}
:host([bubble]){display:contents!important}
:host::before,:host::after,[hidden],b:empty{display:none!important}
iframe{display:block;box-sizing:border-box;width:100%;height:var(--frontdesk-height,600px);border:1px solid #8884;border-radius:16px}
button,button+iframe{position:fixed;z-index:2147483000;right:20px;box-shadow:0 8px 28px #0005}
button{bottom:20px;display:grid;place-items:center;width:56px;height:56px;padding:0;border:0;border-radius:50%;cursor:pointer}
button:focus-visible{outline:2px solid #fff;box-shadow:0 0 0 5px #000}
button+iframe{bottom:88px;width:390px;height:min(680px,100% - 108px);background:#8888}
svg{width:26px;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round}
b{position:absolute;top:-4px;right:-4px;min-width:12px;padding:0 4px;border-radius:10px;background:#b3261e;color:#fff;font:700 12px/20px system-ui}
p{position:fixed;top:0;clip-path:inset(50%)}
@media(max-width:480px),(max-height:480px){button+iframe{inset:0;width:100%;height:100%;border:0;border-radius:0}}
@media print{button,button+iframe{display:none}}`;

/** Storage can be blocked; the chat then lasts as long as the page. */
function attempt<Result>(withStorage: () => Result) {
  try {
    return withStorage();
  } catch {
    return undefined;
  }
}

/** The query that the visitor arrived with, which may be several pages ago. */
function campaignQuery() {
  const key = "frontdesk:campaign";
  const tags = location.search.match(/\butm_[^&]+/g)?.join("&");
  if (tags) attempt(() => sessionStorage.setItem(key, tags));
  return tags ?? attempt(() => sessionStorage.getItem(key)) ?? "";
}

/** The frame's storage. Each key has an entry of its own, so that two tabs never undo each other. */
function openShelf(agentId: string) {
  const name = `frontdesk:chat:${agentId}`;
  const prefix = `${name}:`;
  const keyOf = (entry: string | null) =>
    entry?.startsWith(prefix) ? entry.slice(prefix.length) : undefined;

  function read() {
    const kept: Kept = {};
    for (const [entry, value] of attempt(() => Object.entries<string>(localStorage)) ?? []) {
      const key = keyOf(entry);
      if (key) kept[key] = value;
    }
    return kept;
  }

  const write = (changes: Partial<Kept>, at = Date.now()) =>
    attempt(() => {
      for (const [key, value] of Object.entries(changes)) {
        if (value === undefined) localStorage.removeItem(prefix + key);
        else localStorage.setItem(prefix + key, value);
      }
      localStorage.setItem(name, JSON.stringify({ at }));
    });

  const last = attempt(
    () => JSON.parse(localStorage.getItem(name) ?? "") as { at: number; kept?: Kept },
  );
  // Migrates what the first release stored, which was one entry for all.
  if (last?.kept) write(last.kept, last.at);
  return { read, write, keyOf, usedAt: last?.at ?? 0 };
}

function createBubble({ colors, labels }: WidgetSettings) {
  const button = document.createElement("button");
  const draw = (name: string) => document.createElementNS("http://www.w3.org/2000/svg", name);
  const [icon, outline, badge] = [draw("svg"), draw("path"), document.createElement("b")];
  // A hidden frame is silent, so the page itself tells a screen reader of a reply.
  const notice = document.createElement("p");
  notice.setAttribute("aria-live", "polite");
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.append(outline);
  button.append(icon, badge);
  Object.assign(button.style, { background: colors.fill, color: colors.text });

  function show(isOpen: boolean, unread: number) {
    const count = unread && !isOpen ? String(unread) : "";
    const news = count && labels.unread.replace("{count}", count);
    button.setAttribute("aria-label", isOpen ? labels.close : labels.open + (news && `. ${news}`));
    button.setAttribute("aria-expanded", String(isOpen));
    outline.setAttribute("d", isOpen ? ICONS.close : ICONS.open);
    badge.textContent = count;
    notice.textContent = news;
  }
  return { button, notice, show };
}

function embed(settings: WidgetSettings, script: HTMLScriptElement) {
  const { origin } = new URL(script.src);
  const isBubble = script.dataset.mode !== "inline";
  const shelf = openShelf(settings.agentId);
  const query = campaignQuery();

  const host = document.createElement("frontdesk-chat");
  const root = host.attachShadow({ mode: "open" });
  // Unlike a style element, a sheet needs nothing from the page's security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];

  const frame = document.createElement("iframe");
  frame.title = settings.labels.open;
  if (!isBubble) frame.loading = "lazy";
  frame.src = origin + settings.path;
  const tell = (message: ToFrame) => frame.contentWindow?.postMessage(message, origin);

  const bubble = createBubble(settings);
  let isOpen = !isBubble;
  let isReady = false;

  function toggle(shouldOpen: boolean) {
    isOpen = shouldOpen;
    frame.hidden = !isOpen;
    if (!frame.isConnected) root.append(frame);
    bubble.show(isOpen, 0);
    (isOpen ? frame : bubble.button).focus();
    if (isReady) tell({ type: "toggle", isOpen });
  }

  addEventListener("message", (event: MessageEvent<FromFrame>) => {
    if (event.source !== frame.contentWindow || event.origin !== origin) return;
    const { data } = event;
    if (data.type === "ready") {
      isReady = true;
      tell({ type: "start", kept: shelf.read(), query, isBubble, isOpen });
    }
    if (data.type === "close") toggle(false);
    if (data.type === "unread") bubble.show(isOpen, data.count);
    if (data.type === "keep") shelf.write({ [data.changed]: data.kept[data.changed] });
  });
  addEventListener("storage", ({ key }) => {
    const changed = shelf.keyOf(key);
    if (isReady && changed) tell({ type: "kept", kept: shelf.read(), changed });
  });
  // A page that comes back from the browser's cache has missed its storage events.
  addEventListener("pageshow", ({ persisted }) => {
    if (isReady && persisted) tell({ type: "kept", kept: shelf.read() });
  });

  if (!isBubble) {
    root.append(frame);
    return document.body.contains(script) ? script.after(host) : document.body.append(host);
  }
  // A site that swaps pages without loading them may run this script again.
  if (document.querySelector("frontdesk-chat[bubble]")) return;
  host.toggleAttribute("bubble");
  frame.hidden = true;
  bubble.show(false, 0);
  bubble.button.onclick = () => toggle(!isOpen);
  bubble.button.onkeydown = ({ key }) => {
    if (key === "Escape" && isOpen) toggle(false);
  };
  // On a small screen the chat covers the page, and would hide whatever Tab reaches there.
  addEventListener("keyup", ({ key }) => {
    if (key === "Tab" && isOpen && frame.offsetTop === 0) toggle(false);
  });
  root.append(bubble.notice, bubble.button);
  if (Date.now() - shelf.usedAt < LISTENING_MS) root.append(frame);
  document.body.append(host);
}

/** Only spares visitors a broken frame. What enforces the list is the frame's own policy. */
function isThisSite(site: string) {
  const [start = "", end] = site.split("*");
  const here = location.origin;
  return end ? here.startsWith(start) && here.endsWith(end) : here === site;
}

function start(settings: WidgetSettings | null, script: HTMLScriptElement) {
  if (!settings) return console.warn("AI FrontDesk: this tag's agent is paused, or doesn't exist.");
  if (settings.allowedSites.length > 0 && !settings.allowedSites.some(isThisSite))
    return console.warn(`AI FrontDesk: add ${location.origin} to the agent's allowed sites.`);
  if (document.body) embed(settings, script);
  else addEventListener("DOMContentLoaded", () => embed(settings, script));
}

start(WIDGET_SETTINGS, document.currentScript as HTMLScriptElement);

import { canTakeFocus, findNeighbour, isShown, type Place, placeOf } from "./focus-place";

/** Time for a component that knows a better place to move the focus itself. */
const GRACE_MS = 50;

/** The last place on the page, then in each dialog above it. */
const places = new Map<Element, Place>();
let focused: Element | undefined;
let isLost = false;
let isPointing = false;

/** False for a mouse or a finger, whose owner would not expect the focus to move. */
export const isUsingKeys = () => !isPointing;

const layerOf = (element: Element) => element.closest("[role=dialog]") ?? document.body;

function note({ target }: FocusEvent) {
  if (!(target instanceof HTMLElement)) return;
  focused = target;
  isLost = false;
  // A menu closes as its item acts, so the menu's button stands in for the item.
  const buttonId = target.closest("[role=menu]")?.getAttribute("aria-labelledby");
  const element = (buttonId && document.getElementById(buttonId)) || target;
  places.delete(layerOf(element));
  places.set(layerOf(element), placeOf(element));
}

/** Safari focuses no button that is clicked, so the place noted before a click may be stale. */
function point({ target }: PointerEvent) {
  isPointing = true;
  if (!(target instanceof Element) || target.closest("[role=menu]")) return;
  const layer = layerOf(target);
  if (!places.get(layer)?.element.contains(target)) places.delete(layer);
}

function restore() {
  for (const layer of places.keys()) if (!layer.isConnected) places.delete(layer);
  isLost ||= !!focused && !canTakeFocus(focused);
  const place = [...places.values()].at(-1);
  const { activeElement: active, body } = document;
  // A frame must not take the focus from the page around it.
  if (!isLost || !place || !document.hasFocus()) return;
  if (active && active !== body && canTakeFocus(active)) return;

  // One that is only disabled gets the focus back when its work is done.
  if (isShown(place.element)) place.element.focus({ preventScroll: true });
  else if (!isPointing) findNeighbour(place)?.focus();
}

/**
 * A browser drops the focus when its holder is removed, hidden or disabled, and a screen reader
 * then starts again from the top. This gives it to a closed dialog's opener, or to a neighbour.
 */
export function keepFocus() {
  let timer: number | undefined;
  function restoreSoon() {
    isLost ||= !!focused?.matches(":disabled");
    timer ??= window.setTimeout(() => {
      timer = undefined;
      restore();
    }, GRACE_MS);
  }
  new MutationObserver(restoreSoon).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "class"],
  });
  addEventListener("focus", restoreSoon);
  addEventListener("focusin", note, true);
  addEventListener("keydown", () => (isPointing = false), true);
  addEventListener("pointerdown", point, true);
  // A screen reader's press comes as a click with no count.
  addEventListener("click", ({ detail }) => (isPointing &&= detail > 0), true);
}

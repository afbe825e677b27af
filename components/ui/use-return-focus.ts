import { useEffect, useState } from "react";

/** A menu closes as its item opens a dialog, so the menu's button stands in for the item. */
function findOpener() {
  const menuButtonId = document.activeElement
    ?.closest("[role=menu]")
    ?.getAttribute("aria-labelledby");
  return menuButtonId ? document.getElementById(menuButtonId) : document.activeElement;
}

/** Radix gives focus back only to a dialog's trigger, and one that is simply rendered has none. */
export function useReturnFocus() {
  const [opener] = useState(findOpener);
  useEffect(
    () => () => {
      const isFocusLost = document.activeElement === document.body;
      if (isFocusLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );
}

import { useEffect, useEffectEvent, useRef } from "react";
import { NavigationType, useLocation, useNavigationType } from "react-router";
import { Button } from "@/components/ui/button";

function focusScreen() {
  const start = document.querySelector<HTMLElement>("main h1") ?? document.querySelector("main");
  if (!start) return;
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}

/** Takes the keyboard past the menu: on request, and to each new screen, which is so announced. */
export function ScreenFocus() {
  const { pathname } = useLocation();
  const isRedirect = useNavigationType() === NavigationType.Replace;
  const shown = useRef(pathname);

  const onArrive = useEffectEvent(() => {
    // Someone who opens a group of the menu is about to choose from it.
    const isBusy = document.activeElement?.closest("a[aria-expanded], [role=dialog]");
    if (!isRedirect && !isBusy) focusScreen();
  });
  useEffect(() => {
    if (shown.current !== pathname) onArrive();
    shown.current = pathname;
  }, [pathname]);

  return (
    <Button className="fixed top-2 left-2 z-50 not-focus:-top-20" onClick={focusScreen}>
      Skip to content
    </Button>
  );
}

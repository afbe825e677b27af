import { Search } from "lucide-react";
import { Suspense, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { lazyPopup } from "./lazy-popup";

const Palette = lazyPopup(() => import("./palette"));

export function GoTo() {
  const [isOpen, setIsOpen] = useState(false);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setIsOpen((wasOpen) => !wasOpen);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <>
      <Button
        variant="ghost"
        size="small"
        icon={Search}
        className="max-md:hidden"
        onClick={() => setIsOpen(true)}
      >
        Go to
        <kbd className="ml-1 font-sans text-xs font-normal">
          {navigator.userAgent.includes("Mac") ? "⌘K" : "Ctrl K"}
        </kbd>
      </Button>
      <Suspense>{isOpen && <Palette onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}

import { Menu, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { useState } from "react";
import { IconButton } from "@/components/ui/button";
import { scrimClass } from "@/components/ui/dialog";
import { Logo } from "@/components/ui/logo";
import { SideMenu } from "./side-menu";

/** The side menu, on a screen too narrow to keep it open. */
export function MenuDrawer() {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Dialog.Root open={isOpen} onOpenChange={setIsOpen}>
      <Dialog.Trigger asChild>
        <IconButton icon={Menu} label="Menu" className="lg:hidden" />
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className={scrimClass} />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-y-0 left-0 z-40 flex w-72 animate-appear flex-col border-r bg-canvas"
        >
          <div className="flex h-13 shrink-0 items-center justify-between pr-3 pl-4">
            <Dialog.Title>
              <Logo />
            </Dialog.Title>
            <IconButton icon={X} label="Close" onClick={() => setIsOpen(false)} />
          </div>
          <SideMenu onLeave={() => setIsOpen(false)} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

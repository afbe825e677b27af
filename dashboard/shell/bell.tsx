import clsx from "clsx";
import { Bell as BellIcon } from "lucide-react";
import { Popover } from "radix-ui";
import { Suspense, useState } from "react";
import { useUnreadCount } from "@/components/notifications/use-notifications";
import { Count } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { lazyPart } from "@/components/ui/lazy-part";
import { floatingClass } from "@/components/ui/menu";
import { SkeletonRows } from "@/components/ui/states";

const BellPanel = lazyPart(() => import("./bell-panel"));

export function Bell() {
  const [isOpen, setIsOpen] = useState(false);
  const unread = useUnreadCount();

  return (
    <Popover.Root open={isOpen} onOpenChange={setIsOpen}>
      <Popover.Trigger asChild>
        <IconButton
          icon={BellIcon}
          label={unread ? `Notifications, ${unread} unread` : "Notifications"}
          className="relative"
        >
          <Count value={unread} className="absolute -top-0.5 -right-0.5" />
        </IconButton>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label="Notifications"
          align="end"
          sideOffset={8}
          collisionPadding={8}
          className={clsx(
            floatingClass,
            "flex max-h-[min(36rem,80dvh)] w-100 max-w-[calc(100vw-1rem)] flex-col overflow-hidden",
          )}
        >
          <Suspense fallback={<SkeletonRows label="Loading notifications" />}>
            <BellPanel onLeave={() => setIsOpen(false)} />
          </Suspense>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

import clsx from "clsx";
import { Bell as BellIcon } from "lucide-react";
import { Popover } from "radix-ui";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { MarkAllReadButton, NotificationList } from "@/components/notifications/notification-list";
import { useUnreadCount } from "@/components/notifications/use-notifications";
import { Count } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { floatingClass } from "@/components/ui/menu";
import { notificationPath, NOTIFICATIONS_PATH } from "@/shared/admin-paths";

const MOST_IN_PANEL = 10;

export function Bell() {
  const [isOpen, setIsOpen] = useState(false);
  const unread = useUnreadCount();
  const navigate = useNavigate();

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
          <div className="flex shrink-0 items-center justify-between border-b py-2 pr-2 pl-4">
            <h2 className="font-semibold">Notifications</h2>
            <MarkAllReadButton />
          </div>
          <div className="relative flex flex-col overflow-y-auto">
            <NotificationList
              most={MOST_IN_PANEL}
              onOpen={(notification) => {
                setIsOpen(false);
                void navigate(notificationPath(notification));
              }}
            />
          </div>
          <Link
            to={NOTIFICATIONS_PATH}
            onClick={() => setIsOpen(false)}
            className="shrink-0 border-t p-2.5 text-center font-medium -outline-offset-2 hover:bg-raised"
          >
            See all
          </Link>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

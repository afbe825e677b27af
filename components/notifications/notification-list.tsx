import clsx from "clsx";
import {
  Bell,
  Brain,
  CalendarCheck,
  CalendarX,
  CheckCheck,
  Cpu,
  CreditCard,
  Gem,
  LifeBuoy,
  ListX,
  Tag,
  type LucideIcon,
  MessageSquare,
  MessageSquareReply,
  Package,
  ShoppingBag,
  UserPlus,
  Wallet,
  Webhook,
} from "lucide-react";
import { useAgentChoice } from "@/components/agents/use-agents";
import { UnreadDot } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { PagedList } from "@/components/ui/paged-list";
import { rowButtonClass } from "@/components/ui/row";
import { EmptyState } from "@/components/ui/states";
import { Age } from "@/components/ui/time";
import type {
  Notification,
  NotificationType,
} from "@/shared/contracts/notifications/notifications";
import { useMarkAllRead, useMarkRead, useNotifications, useUnreadCount } from "./use-notifications";

const ICONS: Record<NotificationType, LucideIcon> = {
  chat: MessageSquare,
  message: MessageSquareReply,
  booking: CalendarCheck,
  calendar: CalendarX,
  commerce: ShoppingBag,
  product: Package,
  payment: CreditCard,
  income: Wallet,
  invite: UserPlus,
  brain: Brain,
  model: Cpu,
  check: ListX,
  price: Tag,
  plan: Gem,
  support: LifeBuoy,
  webhook: Webhook,
};

interface Props {
  /** Shows only this many, with no way to more. */
  most?: number;
  /** Called once the notification is being marked read. */
  onOpen: (notification: Notification) => void;
}

export function NotificationList({ most, onOpen }: Props) {
  const notifications = useNotifications();
  const markRead = useMarkRead();
  const { agents } = useAgentChoice();

  function open(notification: Notification) {
    if (notification.unread) markRead.mutate({ notificationId: notification.notificationId });
    onOpen(notification);
  }

  return (
    <PagedList
      query={most ? { ...notifications, hasNextPage: false } : notifications}
      loadingLabel="Loading notifications"
      failureTitle="Failed to fetch notifications"
      empty={
        <EmptyState
          icon={Bell}
          title="No notifications yet"
          hint="You'll hear of new chats, new leads and anyone who needs a person."
        />
      }
    >
      {(rows) => (
        <ul aria-label="Notifications" className="divide-y">
          {rows.slice(0, most).map((notification) => (
            <li key={notification.notificationId}>
              <Row
                notification={notification}
                namesAgent={agents.length > 1}
                onOpen={() => open(notification)}
              />
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}

function Row({
  notification,
  namesAgent,
  onOpen,
}: {
  notification: Notification;
  namesAgent: boolean;
  onOpen: () => void;
}) {
  const { type, title, message, agentName, unread } = notification;
  // A later server has types that this extension lacks.
  const Icon = ICONS[type] ?? Bell;
  return (
    <button type="button" onClick={onOpen} className={rowButtonClass}>
      <span className="grid size-8 shrink-0 place-items-center rounded-control border text-ink-muted">
        <Icon className="size-4" />
      </span>
      <span className="min-w-0 grow">
        <span className="flex items-center gap-2">
          <span className={clsx("grow truncate", unread ? "font-bold" : "font-medium")}>
            {title}
          </span>
          <Age instant={notification.createdDate} />
        </span>
        <span className="mt-0.5 flex items-center gap-2">
          <span
            className={clsx(
              "line-clamp-2 grow text-[0.8125rem] wrap-anywhere",
              !unread && "text-ink-muted",
            )}
          >
            {message}
          </span>
          {unread && <UnreadDot />}
        </span>
        {namesAgent && agentName && (
          <span className="mt-0.5 block truncate text-xs text-ink-muted">{agentName}</span>
        )}
      </span>
    </button>
  );
}

export function MarkAllReadButton() {
  const markAllRead = useMarkAllRead();
  return (
    <Button
      variant="ghost"
      size="small"
      icon={CheckCheck}
      disabled={!useUnreadCount()}
      isBusy={markAllRead.isPending}
      onClick={() => markAllRead.mutate({})}
    >
      Mark all read
    </Button>
  );
}

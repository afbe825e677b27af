import { useNavigate } from "react-router";
import { MarkAllReadButton, NotificationList } from "@/components/notifications/notification-list";
import { Page, Panel } from "@/dashboard/shell/page";
import { notificationPath } from "@/shared/admin-paths";

export default function NotificationsScreen() {
  const navigate = useNavigate();
  return (
    <Page isNarrow title="Notifications" actions={<MarkAllReadButton />}>
      <Panel>
        <NotificationList
          onOpen={(notification) => void navigate(notificationPath(notification))}
        />
      </Panel>
    </Page>
  );
}

import { useEffect } from "react";
import { Navigate, useNavigate, useSearchParams } from "react-router";
import { MarkAllReadButton, NotificationList } from "@/components/notifications/notification-list";
import { useMarkRead } from "@/components/notifications/use-notifications";
import { Panel } from "@/dashboard/shell/page";
import { notificationPath } from "@/shared/admin-paths";
import { NotificationsPage } from "./notifications-page";

export default function NotificationsScreen() {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const [notificationId, path] = [params.get("read"), params.get("then")];
  if (notificationId && path?.startsWith("/admin/"))
    return <ReadAndGo notificationId={notificationId} path={path} />;

  return (
    <NotificationsPage actions={<MarkAllReadButton />}>
      <Panel>
        <NotificationList
          onOpen={(notification) => void navigate(notificationPath(notification))}
        />
      </Panel>
    </NotificationsPage>
  );
}

/** Does for a link in a push or a mail what a click in the list does. */
function ReadAndGo({ notificationId, path }: { notificationId: string; path: string }) {
  const { mutate } = useMarkRead();
  useEffect(() => mutate({ notificationId }), [mutate, notificationId]);
  return <Navigate replace to={path} />;
}

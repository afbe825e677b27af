import { useSession } from "@/components/session/session";
import InboxScreen from "./inbox-screen";
import { SupportThread } from "./support-thread";

export default function SupportScreen() {
  const { accountId, isOperator } = useSession().profile;
  // The operator has nobody to write to, and their notifications lead here.
  if (isOperator) return <InboxScreen />;
  return (
    <div className="mx-auto flex min-h-0 w-full max-w-3xl grow flex-col">
      <div className="px-4 pt-6 pb-2 lg:pt-8">
        <h1 className="text-xl font-semibold tracking-tight">Support</h1>
        <p className="mt-1 text-ink-muted">
          Write to the people who run this server. You are notified when they reply.
        </p>
      </div>
      <SupportThread clientId={accountId} />
    </div>
  );
}

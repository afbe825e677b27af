import { lazy, Suspense, useCallback, useEffect, useState } from "react";
import { Outlet } from "react-router";
import type { Session } from "@/components/session/session";
import { SessionProvider } from "@/components/session/session-provider";
import { ErrorState, Spinner } from "@/components/ui/states";
import { toast } from "@/components/ui/toasts";
import { connectLive, type LiveListeners } from "@/shared/client/live";
import { leaveAfterRemoval, leaveSession, restoreSession, takeWelcome } from "./browser-session";

const SignInScreen = lazy(() => import("./sign-in-screen"));

/** Shows the routes below it to someone who is signed in, and the sign-in screen to anyone else. */
export function SignedIn() {
  const [restored, setRestored] = useState<{ session: Session | null } | { error: unknown }>();
  const restore = useCallback(
    () =>
      restoreSession().then(
        (session) => setRestored({ session }),
        (error: unknown) => setRestored({ error }),
      ),
    [],
  );
  useEffect(() => void restore(), [restore]);

  if (!restored) return <Spinner label="Loading" />;
  if ("error" in restored)
    return (
      <ErrorState title="Failed to fetch user details" error={restored.error} onRetry={restore} />
    );
  if (restored.session) return <InSession session={restored.session} />;
  return (
    <Suspense fallback={<Spinner label="Loading" />}>
      <SignInScreen />
    </Suspense>
  );
}

function InSession({ session }: { session: Session }) {
  const listen = useCallback(
    (listeners: LiveListeners) =>
      connectLive(session.client, {
        ...listeners,
        onSignedOut: (reason) =>
          reason === "removed" ? leaveAfterRemoval(session.profile.teamName) : leaveSession(),
      }),
    [session],
  );
  useEffect(() => {
    if (takeWelcome()) toast.success("Successfully signed in!");
  }, []);

  return (
    <SessionProvider session={session} listen={listen}>
      <Outlet />
    </SessionProvider>
  );
}

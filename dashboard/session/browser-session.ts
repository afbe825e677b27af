import { forgetActiveAgent } from "@/components/agents/use-agents";
import type { Session } from "@/components/session/session";
import { type Client, createClient } from "@/shared/client/client";
import { restoreSessionContract, signOutContract } from "@/shared/contracts/accounts";

const WELCOME_FLAG = "justSignedIn";

/** Tabs share one cookie, so a sign-in or sign-out in one reloads the others. */
const otherTabs = new BroadcastChannel("admin-session");
otherTabs.addEventListener("message", () => location.reload());

export const anonymousClient = createClient({ baseUrl: "" });

export async function restoreSession(): Promise<Session | null> {
  const restored = await anonymousClient.call(restoreSessionContract, {});
  if (!restored) return null;
  const { key, profile } = restored;
  return {
    profile,
    client: createClient({ baseUrl: "", credentials: { key }, onSignedOut: leaveSession }),
  };
}

export function enterSession(path: string) {
  sessionStorage.setItem(WELCOME_FLAG, "true");
  otherTabs.postMessage("signed-in");
  location.replace(path);
}

/** True once, on the first page after signing in. */
export function takeWelcome() {
  const isDue = sessionStorage.getItem(WELCOME_FLAG) !== null;
  sessionStorage.removeItem(WELCOME_FLAG);
  return isDue;
}

export function leaveSession() {
  forgetActiveAgent();
  sessionStorage.clear();
  location.replace("/admin");
}

export async function signOut(client: Client) {
  await client.call(signOutContract, {});
  otherTabs.postMessage("signed-out");
  leaveSession();
}

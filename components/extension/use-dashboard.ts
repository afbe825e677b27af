import { browser } from "wxt/browser";
import { useClient } from "@/components/session/session";

/** Opens an admin address in a new tab. */
export function useDashboard() {
  const { baseUrl } = useClient();
  return (path: string) => void browser.tabs.create({ url: `${baseUrl}${path}` });
}

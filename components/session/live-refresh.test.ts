import { QueryClient, QueryObserver } from "@tanstack/react-query";
import { expect, onTestFinished, test } from "vitest";
import { createLiveRefresher } from "./live-refresh";

test("connecting starts a call again, and lets a page's capture finish", async () => {
  const queryClient = new QueryClient();
  function begin(name: string, staleTime: number | "static") {
    const finishes: ((text: string) => void)[] = [];
    const observer = new QueryObserver(queryClient, {
      queryKey: [name],
      queryFn: () => new Promise<string>((finish) => finishes.push(finish)),
      staleTime,
    });
    onTestFinished(observer.subscribe(() => undefined));
    return { finishes, read: () => observer.getCurrentResult().data };
  }
  const [call, capture] = [begin("call", 30_000), begin("capture", "static")];

  createLiveRefresher(queryClient).everything();
  await expect.poll(() => call.finishes).toHaveLength(2);
  expect(capture.finishes).toHaveLength(1);
  capture.finishes[0]("the page");
  await expect.poll(capture.read).toBe("the page");
});

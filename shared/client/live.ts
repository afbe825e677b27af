import type { Socket } from "socket.io-client";
import type { Endpoint } from "@/shared/contracts/endpoint";
import type { LiveEvent, SignOutReason } from "@/shared/contracts/live";
import type { Client } from "./client";

const RETRY_DELAY_MS = 2000;
const QUICK_RETRIES = 5;
const SLOW_RETRY_DELAY_MS = 15_000;
const LEAST_GAP_MS = 1000;
const CALL_PATIENCE_MS = 3000;
/** In characters. The server closes a socket that sends more than 10 kB at once. */
const LONGEST_CALL = 3000;
const WAKING_EVENTS = ["online", "focus"];

export interface LiveState {
  status: "idle" | "connecting" | "connected";
  error?: string;
  /** The quick retries are spent. Slow ones go on, and it is time to offer Retry. */
  isStalled?: boolean;
}

export interface LiveListeners {
  onEvent: (event: LiveEvent) => void;
  /** Refetch on `connected`: events sent while away are not replayed. */
  onState: (state: LiveState) => void;
  onSignedOut?: (reason: SignOutReason) => void;
  onPing?: () => void;
}

interface Refusal extends Error {
  data?: { code?: string; serverTime?: number };
}

export type LiveConnection = ReturnType<typeof connectLive>;

export function connectLive(
  client: Client,
  { onEvent, onState, onSignedOut, onPing }: LiveListeners,
) {
  let socket: Socket | undefined;
  let failures = 0;
  let lastAttemptAt = 0;
  let isClosed = false;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;

  function attempt() {
    clearTimeout(retryTimer);
    lastAttemptAt = Date.now();
    // Fetched only now, since most who open a chat page never write.
    import("socket.io-client").then(
      (library) => isClosed || (socket ??= open(library)).connect(),
      () => retryLater("Connection error occurred"),
    );
  }

  function retryLater(error: string) {
    if (isClosed) return;
    const isStalled = ++failures > QUICK_RETRIES;
    onState(
      isStalled
        ? { status: "idle", error: "Max reconnection attempts reached", isStalled }
        : { status: "connecting", error },
    );
    clearTimeout(retryTimer);
    retryTimer = setTimeout(attempt, isStalled ? SLOW_RETRY_DELAY_MS : RETRY_DELAY_MS);
  }

  function close() {
    isClosed = true;
    clearTimeout(retryTimer);
    for (const name of WAKING_EVENTS) target?.removeEventListener(name, retry);
    socket?.disconnect();
    onState({ status: "idle" });
  }

  function signOut(reason?: SignOutReason) {
    close();
    onSignedOut?.(reason);
  }

  /** Tries again now, unless connected or the last attempt has only just begun. */
  function retry() {
    if (isClosed || socket?.connected || Date.now() - lastAttemptAt < LEAST_GAP_MS) return;
    failures = 0;
    onState({ status: "connecting" });
    attempt();
  }

  function open({ io }: typeof import("socket.io-client")) {
    const opened = io(client.baseUrl || undefined, {
      transports: ["websocket"],
      reconnection: false,
      autoConnect: false,
      forceNew: true,
      timeout: 10_000,
      auth: (present) => present(client.handshake()),
    });
    opened.on("connect", () => {
      failures = 0;
      onState({ status: "connected" });
    });
    opened.on("disconnect", (reason) =>
      retryLater(`Connection closed: ${reason || "Unknown reason"}`),
    );
    opened.on("connect_error", ({ data }: Refusal) => {
      if (data?.code === "unauthorized") return signOut();
      client.setServerTime(data?.serverTime ?? 0);
      retryLater("Connection error occurred");
    });
    opened.onAny((name: string, payload: unknown) => {
      const event = { name, payload } as LiveEvent;
      if (event.name === "signedOut") signOut(event.payload.reason);
      else onEvent(event);
    });
    if (onPing) opened.io.on("ping", onPing);
    return opened;
  }

  // Coming back online, or to the page, is a better moment than the next slow retry.
  const target = "addEventListener" in globalThis ? globalThis : undefined;
  for (const name of WAKING_EVENTS) target?.addEventListener(name, retry);

  /** Makes a call whose contract `isLive`. Null if it must be made over HTTP instead. */
  async function call<Input extends object, Output>(
    { path }: Endpoint<Input, Output>,
    input: NoInfer<Input>,
  ) {
    if (!socket?.connected || JSON.stringify(input).length > LONGEST_CALL) return null;
    const answering = socket.timeout(CALL_PATIENCE_MS).emitWithAck("call", path, input);
    return (await answering.catch(() => null)) as Output | null;
  }

  retry();
  return { retry, close, call };
}

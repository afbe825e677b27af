/**
 * What the server says on the socket. A contracts file adds its own events by augmenting this
 * interface. Events are hints: a client that reconnects refetches.
 */
export interface LiveEvents {
  /** The token that this socket connected with no longer works. */
  signedOut: { reason?: "removed" };
  /** That token now acts for another team. The socket is closed, to join the right rooms afresh. */
  teamSwitched: Record<string, never>;
}

export type SignOutReason = LiveEvents["signedOut"]["reason"];

export type LiveEventName = keyof LiveEvents;

export type LiveEvent = {
  [Name in LiveEventName]: { name: Name; payload: LiveEvents[Name] };
}[LiveEventName];

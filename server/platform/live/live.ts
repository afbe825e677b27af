import { Server } from "socket.io";
import type { LiveEventName, LiveEvents, SignOutReason } from "@/shared/contracts/live";
import { type Actor, isApiKey } from "../actor";

type Room = `${"team" | "member" | "person" | "visitor" | "token"}:${string}`;

export const rooms = {
  team: (teamId: string): Room => `team:${teamId}`,
  member: (teamId: string, accountId: string): Room => `member:${teamId}:${accountId}`,
  /** Someone's dashboards and extensions, in whichever team. Never a key, which acts for one. */
  person: (accountId: string): Room => `person:${accountId}`,
  visitor: (visitorId: string): Room => `visitor:${visitorId}`,
  token: (tokenId: string): Room => `token:${tokenId}`,
};

export const roomsOf = (actor: Actor) =>
  actor.kind === "visitor"
    ? [rooms.token(actor.tokenId), rooms.visitor(actor.visitorId)]
    : [
        rooms.token(actor.tokenId),
        rooms.team(actor.teamId),
        rooms.member(actor.teamId, actor.accountId),
        ...(isApiKey(actor) ? [] : [rooms.person(actor.accountId)]),
      ];

export interface Live {
  tell: <Name extends LiveEventName>(room: Room, name: Name, payload: LiveEvents[Name]) => void;
  /** Ends the sockets of a token that was revoked. */
  signOut: (tokenId: string, reason?: SignOutReason) => void;
}

export type Announcement = [room: Room, name: string, payload: unknown];

export type Sockets = ReturnType<typeof createLive>;

export function createLive() {
  // The extension's worker is stopped after 30 s of silence, so pings come sooner.
  const io = new Server({
    transports: ["websocket"],
    pingInterval: 20_000,
    serveClient: false,
    maxHttpBufferSize: 10_000,
  });

  let share: ((announcement: Announcement) => void) | undefined;

  function deliver([room, name, payload]: Announcement) {
    io.local.to(room).emit(name, payload);
    if (name === "signedOut" || name === "teamSwitched") io.local.in(room).disconnectSockets();
  }

  const live: Live = {
    // This server's own sockets never wait for the database.
    tell(...announcement) {
      deliver(announcement);
      share?.(announcement);
    },
    signOut: (tokenId, reason) => live.tell(rooms.token(tokenId), "signedOut", { reason }),
  };
  return { io, live, deliver, shareBy: (send: typeof share) => void (share = send) };
}

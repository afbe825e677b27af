import type { Socket } from "socket.io";
import type { Visitor } from "../actor";
import { invoke } from "../calls/invoke";
import type { Route } from "../calls/route";
import { isDiskTooFull } from "../disk";
import type { Platform } from "../platform";

/**
 * A visitor's socket has proved who they are, and is closed if their token is revoked, so a call on
 * it spares a request, its envelope and a trip to the database. Whatever goes wrong, the answer is
 * null: the page then asks again over HTTP, where a failure is explained and logged.
 */
export function serveCalls(socket: Socket, visitor: Visitor, routes: Route[], platform: Platform) {
  let isBusy = false;

  async function answer(path: unknown, input: unknown) {
    const route = routes.find(({ contract }) => contract.path === path);
    if (!route || isBusy || isDiskTooFull(platform.config)) return null;
    isBusy = true;
    try {
      return (await invoke(route, visitor, input, { platform })).result;
    } catch {
      return null;
    } finally {
      isBusy = false;
    }
  }

  socket.on("call", (path: unknown, input: unknown, respond: unknown) => {
    if (typeof respond === "function")
      platform.inBackground(
        "A call on a socket",
        async () => void respond(await answer(path, input)),
      );
  });
}

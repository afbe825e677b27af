import type { FastifyInstance } from "fastify";
import type { Socket } from "socket.io";
import { z } from "zod";
import { AppError, signInNeeded } from "@/shared/contracts/errors";
import { isApiKey } from "../actor";
import type { Feature } from "../feature";
import { assertUpToDate, type Authenticate, SESSION_COOKIE } from "../http/access";
import { verifySignature } from "../http/envelope";
import type { OpenPlatform } from "../open-platform";
import { roomsOf } from "./live";
import { serveCalls } from "./serve-calls";
import { shareEvents } from "./share-events";

const handshakeSchema = z
  .object({ token: z.string(), HMAC: z.string(), Timestamp: z.string(), revision: z.number() })
  .partial()
  .catch({});

/** Puts each socket in the rooms of whoever it proves to be. */
export async function serveSockets(
  http: FastifyInstance,
  opened: OpenPlatform,
  features: Feature[],
  authenticate: Authenticate,
) {
  const { sockets, pool, platform } = opened;
  const { io } = sockets;
  const liveRoutes = features.flatMap(({ routes = [] }) =>
    routes.filter(({ contract }) => contract.isLive),
  );

  async function admit(socket: Socket) {
    const { token, HMAC, Timestamp, revision } = handshakeSchema.parse(socket.handshake.auth);
    const secret = token ?? http.parseCookie(socket.handshake.headers.cookie ?? "")[SESSION_COOKIE];
    const actor = secret ? await authenticate(platform, secret) : null;
    if (!actor) throw signInNeeded();
    assertUpToDate(platform, actor, revision);
    // The signature shows that it is our page, not another site riding on the cookie.
    if (!isApiKey(actor)) {
      const key = platform.secrets.envelopeKey(actor.tokenId);
      verifySignature({ content: "", hmac: HMAC, timestamp: Timestamp }, key, platform.now());
    }
    await socket.join(roomsOf(actor));
    if (actor.kind === "visitor") serveCalls(socket, actor, liveRoutes, platform);
  }

  io.use((socket, next) => {
    admit(socket).then(
      () => next(),
      (error: unknown) => {
        const code = error instanceof AppError ? error.code : "server_error";
        next(
          Object.assign(new Error(code), { data: { code, serverTime: platform.now().getTime() } }),
        );
      },
    );
  });

  if (pool) await shareEvents(sockets, pool, platform.log);
  io.attach(http.server);
}

import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";

/** A mail server that keeps what it receives, and refuses everything while `isDown`. */
export async function startSmtp(rules: SMTPServerOptions = {}) {
  const state = { received: [] as ParsedMail[], refusals: 0, isDown: false };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onMailFrom(_address, _session, done) {
      if (state.isDown) state.refusals += 1;
      done(state.isDown ? Object.assign(new Error("Try later"), { responseCode: 451 }) : undefined);
    },
    onData(stream, _session, done) {
      simpleParser(stream).then((mail) => {
        state.received.push(mail);
        done();
      }, done);
    },
    ...rules,
  });
  const sockets = new Set<Socket>();
  server.server.on("connection", (socket) =>
    sockets.add(socket.on("close", () => sockets.delete(socket))),
  );
  // A client that is killed resets its connection.
  server.on("error", () => undefined);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address() as AddressInfo;
  return {
    url: `smtp://127.0.0.1:${port}`,
    state,
    hangUp: () => sockets.forEach((socket) => socket.destroy()),
    stop: () => new Promise<void>((done) => server.close(done)),
  };
}

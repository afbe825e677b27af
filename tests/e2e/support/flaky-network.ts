import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A line to the server that a test can cut. The browser's own offline mode leaves sockets open. */
export async function openLine(serverUrl: string) {
  const open = new Set<Socket>();
  let isCut = false;

  const relay = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    for (const socket of [near, far]) {
      open.add(socket);
      socket.on("error", () => socket.destroy());
      socket.on("close", () => [near, far].forEach((each) => open.delete(each.destroy())));
    }
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  relay.unref();

  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    cut() {
      isCut = true;
      for (const socket of open) socket.destroy();
    },
    mend: () => void (isCut = false),
  };
}

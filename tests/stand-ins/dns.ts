import { createSocket } from "node:dgram";
import { once } from "node:events";
import { AUTHORITATIVE_ANSWER, decode, encode } from "dns-packet";

const SERVER_FAILURE = 2;
const NO_SUCH_NAME = 3;

/** A resolver on loopback that knows TXT records alone. It fails for any name under `.invalid`. */
export async function startResolver() {
  const txt = new Map<string, string>();
  const socket = createSocket("udp4", (packet, { port, address }) => {
    const { id, questions } = decode(packet);
    const name = questions?.[0]?.name ?? "";
    const data = txt.get(name);
    const failure = name.endsWith(".invalid") ? SERVER_FAILURE : NO_SUCH_NAME;
    const reply = encode({
      id,
      questions,
      type: "response",
      flags: AUTHORITATIVE_ANSWER | (data ? 0 : failure),
      answers: data ? [{ type: "TXT", name, data }] : [],
    });
    socket.send(reply, port, address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");

  return {
    settings: { DNS_SERVERS: `127.0.0.1:${socket.address().port}` },
    /** Does what an owner would at their DNS provider. */
    publish(records: { type: string; name: string; value: string }[]) {
      for (const { type, name, value } of records) if (type === "TXT") txt.set(name, value);
    },
    stop: () => void socket.close(),
  };
}

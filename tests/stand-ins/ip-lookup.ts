import fastify from "fastify";

export const IN_PUNE = {
  ip: "203.0.113.7",
  city: "Pune",
  country_name: "India",
  timezone: "Asia/Kolkata",
  currency: "INR",
};

/** An IP location service. While `reply` is unset, it leaves each request waiting. */
export async function startIpLookup() {
  const app = fastify({ forceCloseConnections: true });
  const state: { asked: number; reply?: { status: number; body: unknown } } = { asked: 0 };
  app.get("/json", (_request, reply) => {
    state.asked += 1;
    if (!state.reply) return;
    const { status, body } = state.reply;
    void reply.status(status).header("Access-Control-Allow-Origin", "*").send(body);
  });
  const url = `${await app.listen({ host: "127.0.0.1", port: 0 })}/json`;
  return Object.assign(state, { url, settings: { IP_LOOKUP_URL: url }, stop: () => app.close() });
}

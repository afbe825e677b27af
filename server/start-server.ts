import { features } from "./features";
import { authenticate } from "./features/accounts/tokens";
import type { Config } from "./platform/config/config";
import { SetupError } from "./platform/config/settings";
import { createHttp } from "./platform/http/create-http";
import { serveSockets } from "./platform/live/serve-sockets";
import { observe } from "./platform/observe";
import { openPlatform, type Surroundings } from "./platform/open-platform";

function explainListenError(error: NodeJS.ErrnoException, { HOST, PORT }: Config) {
  return error.code === "EADDRINUSE"
    ? new SetupError(`Port ${PORT} is in use. Stop the other program, or set PORT to a free one.`)
    : new SetupError(`Cannot listen on HOST ${HOST} and PORT ${PORT}: ${error.message}`);
}

/** Migrates, then serves and runs jobs until `stop`. The caller holds the folder's lock. */
export async function startServer(config: Config, surroundings?: Surroundings) {
  const opened = await openPlatform(config, features, surroundings);
  const { platform, runner, sockets } = opened;
  const http = await createHttp(platform, features, authenticate);
  await observe(http, opened);
  await serveSockets(http, opened, features, authenticate);

  async function stop() {
    await Promise.all([sockets.io.close(), http.close()]);
    await opened.close();
  }

  await http.listen({ host: config.HOST, port: config.PORT }).catch(async (error: Error) => {
    await stop();
    throw explainListenError(error, config);
  });
  runner.start();
  for (const { name, onServe } of features) {
    if (onServe) platform.inBackground(`Starting ${name}`, () => onServe(platform));
  }
  return { platform, stop };
}

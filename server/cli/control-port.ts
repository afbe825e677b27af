// While a server holds the data folder, commands reach its database through this loopback port.
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import fastify from "fastify";
import { request as send } from "undici";
import { z } from "zod";
import { SetupError } from "@/server/platform/config/settings";
import type { Platform } from "@/server/platform/platform";
import { isSameSecret, randomToken } from "@/server/platform/secrets";
import { messageOf } from "@/shared/errors";
import { type CommandName, commands, isCommandName } from "./commands";

const controlSchema = z.object({ url: z.string(), secret: z.string() });
const requestSchema = z.object({ name: z.string(), args: z.array(z.string()) });
const replySchema = z.union([z.object({ output: z.string() }), z.object({ failure: z.string() })]);

const controlFile = (dataDir: string) => join(dataDir, "control.json");

/** A killed server leaves its file behind, naming a port that another program may now have. */
export const forgetControlPort = (dataDir: string) => rm(controlFile(dataDir), { force: true });

export async function openControlPort(platform: Platform) {
  const { DATA_DIR } = platform.config;
  const secret = randomToken();
  const control = fastify();

  control.post("/", async (request, reply) => {
    if (!isSameSecret(request.headers.authorization ?? "", secret)) return reply.status(401).send();
    const { name, args } = requestSchema.parse(request.body);
    if (!isCommandName(name)) return { failure: `The running server has no command "${name}".` };
    return commands[name](platform, args).then(
      (output) => ({ output }),
      (error: unknown) => ({ failure: messageOf(error) }),
    );
  });

  const url = await control.listen({ host: "127.0.0.1", port: 0 });
  await writeFile(controlFile(DATA_DIR), JSON.stringify({ url, secret }), { mode: 0o600 });

  return async function close() {
    await forgetControlPort(DATA_DIR);
    await control.close();
  };
}

async function post(dataDir: string, request: z.input<typeof requestSchema>) {
  const { url, secret } = controlSchema.parse(
    JSON.parse(await readFile(controlFile(dataDir), "utf8")),
  );
  const { body } = await send(url, {
    method: "POST",
    headersTimeout: 0, // a backup takes as long as it takes
    headers: { authorization: secret, "content-type": "application/json" },
    body: JSON.stringify(request),
  });
  return replySchema.parse(await body.json());
}

/** The command's output, or null if no server is answering yet. */
export async function askServer(dataDir: string, name: CommandName, args: string[]) {
  const reply = await post(dataDir, { name, args }).catch(() => null);
  if (reply && "failure" in reply) throw new SetupError(reply.failure);
  return reply?.output ?? null;
}

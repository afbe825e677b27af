import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { request } from "undici";
import { z } from "zod";
import { SetupError } from "@/server/platform/config/settings";
import type { CommandName } from "./commands";

const controlSchema = z.object({ url: z.string(), secret: z.string() });
const replySchema = z.union([z.object({ output: z.string() }), z.object({ failure: z.string() })]);

export const controlFile = (dataDir: string) => join(dataDir, "control.json");

async function post(dataDir: string, command: { name: CommandName; args: string[] }) {
  const { url, secret } = controlSchema.parse(
    JSON.parse(await readFile(controlFile(dataDir), "utf8")),
  );
  const { body } = await request(url, {
    method: "POST",
    headersTimeout: 0, // a backup takes as long as it takes
    headers: { authorization: secret, "content-type": "application/json" },
    body: JSON.stringify(command),
  });
  return replySchema.parse(await body.json());
}

/** The command's output, or null if no server is answering yet. */
export async function askServer(dataDir: string, name: CommandName, args: string[]) {
  const reply = await post(dataDir, { name, args }).catch(() => null);
  if (reply && "failure" in reply) throw new SetupError(reply.failure);
  return reply?.output ?? null;
}

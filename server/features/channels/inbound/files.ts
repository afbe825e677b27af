import {
  countVisitorFile,
  storeAttachment,
} from "@/server/features/conversations/attachments/store";
import type { Platform } from "@/server/platform/platform";
import type { Attachment } from "@/shared/contracts/conversations/conversations";
import { AppError } from "@/shared/contracts/errors";
import { ChannelFault, type Incoming, type IncomingFile } from "../channel";
import type { Reached } from "../correspondent";
import { openLine } from "../line";

/** A message as it waits to be taken in. Its `files` have yet to be fetched. */
export interface Arrived extends Omit<Incoming, "files"> {
  files: Exclude<IncomingFile, File>[];
  attachments: Attachment[];
  leftOut: string[];
  /** By our own clock, in milliseconds. It cannot answer what was sent after this. */
  storedAt: number;
  /** Taking it in has failed again and again, so it is only stored, for the team. */
  hasFailed?: boolean;
}

const MOST_FILES = 10;
const MOST_FETCHES = 6;

/** A file that cannot be kept is named to the team, and its message still arrives. */
async function keep(
  platform: Platform,
  agentId: string,
  arrived: Arrived,
  name: string,
  read: () => Promise<Blob>,
) {
  try {
    if (arrived.attachments.length >= MOST_FILES)
      throw new ChannelFault("refused", `A message can bring up to ${MOST_FILES} files.`);
    const file = new File([await read()], name);
    await countVisitorFile(platform, { agentId, visitorId: `${agentId} ${arrived.from.address}` });
    arrived.attachments.push(await storeAttachment(platform, file));
  } catch (error) {
    const isFinal =
      error instanceof ChannelFault ? error.kind === "refused" : error instanceof AppError;
    if (!isFinal) throw error;
    arrived.leftOut.push(`${name} was not kept. ${(error as Error).message}`);
  }
}

export async function keepFilesAtHand(platform: Platform, agentId: string, event: Incoming) {
  const { files = [], leftOut = [] } = event;
  const arrived: Arrived = {
    ...event,
    files: [],
    attachments: [],
    leftOut: [...leftOut],
    storedAt: +platform.now(),
  };
  for (const file of files) {
    if (file instanceof File) await keep(platform, agentId, arrived, file.name, async () => file);
    else arrived.files.push(file);
  }
  return arrived;
}

/** Throws a `ChannelFault` while it is worth trying again. */
export async function fetchFiles(
  platform: Platform,
  reached: Reached,
  arrived: Arrived,
  tries: number,
) {
  const { channel, connection, agent } = reached;
  for (const { name, ref } of arrived.files) {
    await keep(platform, agent.id, arrived, name, async () => {
      if (!channel.fetchFile || !connection.sealedSettings)
        throw new ChannelFault("refused", `${channel.title} is no longer connected.`);
      return channel.fetchFile(openLine(platform, connection), ref).catch((error: unknown) => {
        const mayPass = error instanceof AppError && error.code === "unreachable";
        if (!mayPass && !(error instanceof ChannelFault && ["busy", "unsure"].includes(error.kind)))
          throw error;
        throw new ChannelFault(tries < MOST_FETCHES ? "busy" : "refused", error.message);
      });
    });
  }
}

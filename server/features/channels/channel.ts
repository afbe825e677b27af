// What a file in adapters/ must provide. Nothing outside that folder names a channel.
import type { z } from "zod";
import type { Config } from "@/server/platform/config/config";
import type { Delivery } from "@/server/platform/http/webhook-route";
import type { ConsentApp } from "@/server/platform/oauth";
import type { Platform } from "@/server/platform/platform";
import type { Check, SetUp } from "@/shared/contracts/channels";
import type { Attachment } from "@/shared/contracts/conversations/conversations";

/** Whatever an adapter needs to remember. The layer only stores it. */
export type Memory = Record<string, string | number | undefined>;

/** Who wrote, as far as the provider vouches for it. */
export interface Person {
  /** The provider's lasting id for them, to which replies go. */
  address: string;
  name?: string;
  email?: string;
  phone?: string;
}

/** One with a `ref` is fetched later, by `fetchFile`, so that storing the message waits for nobody. */
export type IncomingFile = { name: string; ref: string } | File;

export interface Incoming {
  /** An `echo` is what our own account said to `from`: a send of ours, or the owner in the provider's app. */
  kind: "message" | "echo";
  /** The provider's id, the same however often it is delivered. */
  id: string;
  from: Person;
  /** In milliseconds. */
  sentAt: number;
  text: string;
  /** The id of the button that they tapped. */
  tapped?: string;
  /** The send of ours that it replies to, as `send` returned it. A typed number picks from that one. */
  repliesTo?: string;
  files?: IncomingFile[];
  /** What came that has no place in a conversation: "A sticker". */
  leftOut?: string[];
  subject?: string;
  /** Earlier messages that it quotes. */
  folded?: string;
  /** Anyone could have put this sender's name on it. Unset where nobody ever can. */
  isUnproved?: boolean;
  /** A machine wrote it, so nothing answers it. */
  isAutomatic?: boolean;
  /** By the provider's own words for it. "start" counts only from someone who had stopped. */
  consent?: "stop" | "start";
  /** Given back with each later send to this person. */
  memory?: Memory;
}

/** News of a send of ours. They come in any order. */
export interface Receipt {
  kind: "receipt";
  /** As `send` returned it. */
  id: string;
  state: "delivered" | "read" | "failed";
  /** In our own words: it waits in a job, where nothing about a person belongs. */
  cause?: string;
}

/** `accountId` is for a provider whose one webhook speaks for several accounts. */
export type ChannelEvent = (Incoming | Receipt) & { accountId?: string };

export interface Outgoing {
  /** Unguessable, and the same on each try. */
  id: string;
  to: string;
  memory: Memory;
  businessName: string;
  author: "agent" | "member";
  text: string;
  buttons: { id: string; label: string }[];
  /** "Choose", in their language, for where the buttons are behind one. */
  moreLabel?: string;
  /** The `url` needs no token, and lasts an hour. */
  file?: Attachment & { url: string; read: () => Promise<Blob> };
  /** Set for a reminder once the window has closed. */
  lateReminder?: Reminder;
}

export interface Reminder {
  name: string;
  service: string;
  when: string;
}

/** One connected account. */
export interface Line<Settings> {
  platform: Platform;
  agentId: string;
  accountId: string;
  settings: Settings;
  /** Where reading had got to when this line was opened. */
  progress: Memory;
  webhookUrl: string;
  /** For a token that has been renewed. */
  saveSettings: (settings: Settings) => Promise<void>;
}

/** Stores the events and the progress together. Only then may the provider be told that they came. */
export type Receive = (events: ChannelEvent[], progress?: Memory) => Promise<void>;

export interface Account<Settings> {
  /** The provider's id. An account is connected to one agent at a time. */
  accountId: string;
  label: string;
  settings: Settings;
  /** Where a new connection starts reading. One that is mended goes on where it was. */
  progress?: Memory;
}

/** A way to connect in which the owner approves the operator's app, and types no secret. */
export interface SignIn<Settings> {
  /** What they fill in first. */
  fields: z.ZodType<Record<string, string>>;
  app(config: Config, fields: Record<string, string>): Omit<ConsentApp, "redirectUri">;
  settingsOf(fields: Record<string, string>, refreshToken: string): Settings;
}

export interface Channel<Settings = unknown> {
  /** Stored with each connection. */
  kind: string;
  title: string;
  setUp: SetUp;
  settings: z.ZodType<Settings>;
  /** By the names in `setUp.signIns`. */
  signIns?: Record<string, SignIn<Settings>>;
  /** The operator's settings that it reads. */
  operatorSettings?: z.ZodType;

  /** Longer text is split. Choices that do not fit on buttons are numbered in the text. */
  fits: { text: number; textWithButtons?: number; buttons: number; label: number };
  /** How `fits.text` is counted, if not by `length`. */
  measure?: (text: string) => number;
  /** A file and its words go as one. */
  filesTakeText?: boolean;
  /** For how long after their last message a person may be written to. */
  windowHours?: number;
  /** Others than customers write here too, so the agent starts by drafting and nobody becomes a lead by writing. */
  isShared?: boolean;
  /** Its `accountId` is an e-mail address, to which replies to confirmations and receipts can go. */
  takesMail?: boolean;
  /** For each person. It ends a loop with another machine. */
  mostAnswersADay?: number;
  /** Without it, no reminder is offered. */
  canRemind?(settings: Settings): boolean;
  /** For a channel that can write first: whom a typed number means. An `InvalidField` says why it cannot. */
  reachPhone?(settings: Settings, typed: string): Person;

  /** Tries the details. An `InvalidField` names the one at fault. */
  connect(platform: Platform, settings: Settings): Promise<Account<Settings>>;
  /** Steps of its own, beyond the details being accepted. */
  check?(line: Line<Settings>): Promise<Check[]>;
  /** Runs on one server until the signal ends it. If it returns or throws, it is started again. */
  listen?(line: Line<Settings>, receive: Receive, stop: AbortSignal): Promise<void>;
  /** Throws unless the provider signed the delivery. */
  readWebhook?(line: Line<Settings>, delivery: Delivery): ChannelEvent[];
  /** Reads the provider's GET: the token that it was given, and what it wants back. */
  readHandshake?(query: Record<string, string>): { token: string; answer: string };
  /** What the provider wants in answer to a delivery, if that is XML. */
  acknowledgement?: string;
  /** Goes after our address, where the provider takes options in it. */
  webhookOptions?: string;
  /** For a provider whose messages carry no name. */
  fetchName?(line: Line<Settings>, address: string): Promise<string | undefined>;
  fetchFile?(line: Line<Settings>, ref: string): Promise<Blob>;
  /** Returns the provider's id for it. Throws a `ChannelFault`. */
  send(line: Line<Settings>, outgoing: Outgoing): Promise<string>;
  /** Runs once a day. */
  upkeep?(line: Line<Settings>): Promise<void>;
}

export const defineChannel = <Settings>(channel: Channel<Settings>) => channel;

/**
 * - `refused`: this message will not go.
 * - `stopped`: nor will any to this person, who has opted out.
 * - `busy`: it has not gone, and may later.
 * - `unsure`: it may have gone, so only a teammate sends it again.
 * - `broken`: nothing will go until the owner mends the connection. The message says how.
 */
export type FaultKind = "refused" | "stopped" | "busy" | "unsure" | "broken";

/** Its message is shown to the team. */
export class ChannelFault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
    readonly retryInSeconds?: number,
  ) {
    super(message);
  }
}

/** For a location that someone has shared. */
export const linkToPlace = ({ latitude, longitude }: { latitude: number; longitude: number }) =>
  `https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}`;

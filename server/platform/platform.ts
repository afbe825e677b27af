import type { Config } from "./config/config";
import type { Db } from "./database/database";
import type { Lane } from "./jobs/lanes";
import type { Live } from "./live/live";
import type { Log } from "./log";
import type { Secrets } from "./secrets";

/** A transaction, with the things that must succeed or fail along with it. */
export interface Tx extends Db {
  readonly config: Config;
  readonly secrets: Secrets;
  /** The time at which the transaction began. */
  readonly now: Date;
  /** When the call that it serves arrived, which an upload or a provider can put well before `now`. */
  readonly askedAt: Date;
  /** The job exists only if the transaction commits. Returns its id. */
  enqueue<Payload>(job: Job<Payload>, payload: Payload, options?: JobOptions): Promise<string>;
  /** Drops an earlier transaction's job that is no longer needed. */
  dequeue(job: Job<never>, jobId: string): Promise<unknown>;
  /** Enqueues one job for each listener of the event. */
  record<Payload>(event: DomainEvent<Payload>, payload: Payload): Promise<void>;
  /** What each feature that can answer it says. */
  ask<Subject, Answer>(question: Question<Subject, Answer>, subject: Subject): Promise<Answer[]>;
  /** Sent on the socket right after the commit. */
  tell: Live["tell"];
  afterCommit(effect: (platform: Platform) => void): void;
}

export interface Job<Payload> {
  /** Stored with each queued job, so renaming one strands them. */
  name: string;
  lane: Lane;
  /** Also runs by itself this often, on one of the servers. */
  everySeconds?: number;
  /** Must be safe to run twice. Throwing retries it, with backoff, for about a day. */
  run: (platform: Platform, payload: Payload) => Promise<unknown>;
}

export interface JobOptions {
  startAt?: Date;
  /** For a job that queues work for many teams. By default, the party of whoever queues it. */
  party?: string;
}

/** How a feature tells the features above it that something happened. Payloads hold ids only. */
export interface DomainEvent<Payload> {
  name: string;
  /** Never set: it carries the type. */
  payload?: Payload;
}

export const defineEvent = <Payload>(name: string): DomainEvent<Payload> => ({ name });

/** How a feature learns what only the features above it know. */
export interface Question<Subject, Answer> {
  name: string;
  /** Never set: it carries the types. */
  shape?: (subject: Subject) => Answer;
}

export const defineQuestion = <Subject, Answer>(name: string): Question<Subject, Answer> => ({
  name,
});

/** Something that lives as long as the server does, such as a worker pool or a cache. */
export interface Service<Instance> {
  open(platform: Platform): Instance;
  close?(instance: Instance): Promise<void> | void;
}

export const defineService = <Instance>(service: Service<Instance>) => service;

/** What routes and jobs are given. */
export interface Platform {
  config: Config;
  secrets: Secrets;
  log: Log;
  live: Live;
  /** For reads. Inside `transact`, use the transaction: on PGlite this handle would deadlock. */
  db: Db;
  now: () => Date;
  /** Whose work this is: a team, or one agent's visitors. Parties take turns at jobs and threads. */
  party: string;
  /** The same platform, whose jobs and threads' tasks count as another party's. */
  actingFor: (party: string) => Platform;
  /** Never call a provider or a model inside one. */
  transact: <Result>(work: (tx: Tx) => Promise<Result>, askedAt?: Date) => Promise<Result>;
  /** This server's one instance of a service, opened on first use. */
  service: <Instance>(service: Service<Instance>) => Instance;
  /** Runs work that nobody waits for. A failure is logged, and shutting down waits for it. */
  inBackground: (what: string, work: () => Promise<unknown>) => void;
  /** Shows a line to the operator, in the terminal. */
  print: (line: string) => void;
}

import { randomUUID } from "node:crypto";
import type { Config } from "./config/config";
import { adoptSavedSettings } from "./config/saved-settings";
import type { Db } from "./database/database";
import { openDatabase } from "./database/open-database";
import type { Feature } from "./feature";
import { bucketSettings } from "./files/settings";
import { openQueue } from "./jobs/queue";
import { createRunner } from "./jobs/runner";
import { addingJobs, type NewJob, removeJob } from "./jobs/statements";
import { createLive } from "./live/live";
import { openLog } from "./log";
import { clearOutboxJob } from "./mail/forget-mail";
import { resendMailJob, sendMailJob, sweepMailJob } from "./mail/mail";
import { smtpSettings } from "./mail/smtp";
import type { Job, JobOptions, Platform, Question, Service, Tx } from "./platform";
import { forgetOldCountsJob } from "./rate-limits/rate-limit";
import { openSecrets } from "./secrets";

export type Surroundings = Partial<Pick<Platform, "now" | "print">>;

const SETTINGS_CHECK_MS = 5000;

/** What a transaction leaves for its end: jobs to add with the commit, and effects to run after it. */
interface Sequel {
  added: NewJob[];
  effects: ((platform: Platform) => void)[];
}

export type OpenPlatform = Awaited<ReturnType<typeof openPlatform>>;

/** Opens the database and all that stands on it. Jobs wait until `runner.start()`. */
export async function openPlatform(
  config: Config,
  features: Feature[],
  { now = () => new Date(), print = console.log }: Surroundings = {},
) {
  for (const settings of [
    bucketSettings,
    smtpSettings,
    ...features.flatMap((feature) => feature.settings ?? []),
  ])
    config.of(settings);

  const log = openLog(config);
  const secrets = openSecrets(config);
  const database = await openDatabase(config, log);
  const queue = await openQueue(database, log);
  const sockets = createLive();
  const listeners = features.flatMap((feature) => feature.listeners ?? []);
  const answerers = features.flatMap((feature) => feature.answerers ?? []);
  const jobs = features.flatMap((feature) => feature.jobs ?? []);
  const services = new Map<Service<unknown>, unknown>();
  const background = new Set<Promise<unknown>>();

  function extend(
    transaction: Db,
    { effects, added }: Sequel,
    ownParty: string,
    askedAt?: Date,
  ): Tx {
    const startedAt = now();

    async function enqueue(
      job: Job<never>,
      payload: unknown,
      { startAt, party = ownParty }: JobOptions = {},
    ) {
      const [id, { name, lane }] = [randomUUID(), job];
      const delayMs = startAt ? startAt.getTime() - startedAt.getTime() : 0;
      added.push({ id, name, lane, party, payload, delayMs });
      if (!startAt) effects.push(() => runner.wake(job.lane));
      return id;
    }

    const additions: Omit<Tx, keyof Db> = {
      config,
      secrets,
      now: startedAt,
      askedAt: askedAt ?? startedAt,
      enqueue,
      dequeue: (job, jobId) => removeJob(transaction, job.lane, jobId),
      async record(event, payload) {
        for (const listener of listeners) {
          if (listener.eventName === event.name) await enqueue(listener, payload);
        }
      },
      async ask<Subject, Answer>({ name }: Question<Subject, Answer>, subject: Subject) {
        const answers = [];
        for (const answerer of answerers.filter(({ questionName }) => questionName === name))
          answers.push(...(await answerer.answer(tx, subject)));
        return answers as Answer[];
      },
      tell: (...message) => void effects.push(() => sockets.live.tell(...message)),
      afterCommit: (effect) => void effects.push(effect),
    };
    const tx = Object.assign(transaction, additions);
    return tx;
  }

  const actingFor = (party: string): Platform => ({
    ...common,
    party,
    actingFor,
    db: database.dbFor?.(party) ?? database.db,
    async transact(work, askedAt) {
      const { added, effects }: Sequel = { added: [], effects: [] };
      const result = await database.transact(
        (tx) => work(extend(tx, { added, effects }, party, askedAt)),
        party,
        () => (added.length > 0 ? addingJobs(added) : undefined),
      );
      for (const effect of effects) effect(actingFor(party));
      return result;
    },
  });

  const common: Omit<Platform, "party" | "actingFor" | "db" | "transact"> = {
    config,
    secrets,
    log,
    live: sockets.live,
    now,
    print,

    service<Instance>(service: Service<Instance>) {
      if (!services.has(service)) services.set(service, service.open(platform));
      return services.get(service) as Instance;
    },

    inBackground(what, work) {
      const running = work()
        .catch((err: unknown) => log.error({ err }, `${what} failed`))
        .finally(() => background.delete(running));
      background.add(running);
    },
  };
  const platform = actingFor("");

  const runner = createRunner(
    queue,
    [
      sendMailJob,
      resendMailJob,
      sweepMailJob,
      clearOutboxJob,
      forgetOldCountsJob,
      ...jobs,
      ...listeners,
    ],
    platform,
  );

  await adoptSavedSettings(platform);
  const followingSettings =
    database.pool &&
    setInterval(
      () => platform.inBackground("Reading settings", () => adoptSavedSettings(platform)),
      SETTINGS_CHECK_MS,
    );

  async function close() {
    clearInterval(followingSettings);
    runner.stop();
    while (background.size > 0) await Promise.all(background);
    for (const [service, instance] of services) await service.close?.(instance);
    await queue.close();
    await database.close();
  }

  return { platform, runner, queue, sockets, pool: database.pool, close };
}

import type { Platform } from "@/server/platform/platform";
import { defineWorker, WorkerLimitError } from "@/server/platform/worker-pool";
import { tooLarge } from "@/shared/contracts/errors";
import type { TextFindings, Texts } from "./read-texts";

const textReader = defineWorker<Texts, TextFindings>({
  name: "read-texts",
  threads: 2,
  memoryMb: 512,
  timeoutMs: 30_000,
  idleMs: 60_000,
});

export const findInTexts = ({ service, party }: Platform, texts: Texts) =>
  service(textReader)
    .run(texts, party)
    .catch((error: unknown) => {
      if (!(error instanceof WorkerLimitError)) throw error;
      throw tooLarge(`That takes too much ${error.limit} to read. Review one page at a time.`);
    });

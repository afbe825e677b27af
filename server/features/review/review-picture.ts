// What is read from a picture waits in the review, and nowhere else, until its owner has checked it.
import { and, eq } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import { documents } from "@/server/features/brain/tables";
import { lettersOf } from "@/server/features/sources/business/find-details";
import { plain, sentencesOf } from "@/server/features/sources/business/text-lines";
import type { Strip } from "@/server/features/sources/pictures/lay-out";
import { readPictureInWorker } from "@/server/features/sources/pictures/picture-reader";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import type { Platform } from "@/server/platform/platform";
import type { Evidence, Findings } from "@/shared/contracts/review";
import { reviewTexts } from "./start-review";

/** Fewer letters than this may stand within another line by chance. */
const SHORTEST_WITHIN = 12;
const DOUBT = "Read from a picture. Check it.";

/** Only where one line alone has those words: another's picture would vouch for a misread amount. */
function imageOf({ quote }: Evidence, strips: Strip[]) {
  const priced = quote.split("\n").filter((line) => /\d/.test(line));
  const [words = ""] = priced.map(lettersOf);
  const fitting = strips.filter(({ text }) => lettersOf(text).includes(words));
  return priced.length === 1 && fitting.length === 1 ? fitting[0]?.image : undefined;
}

/** Without the words that became values, so that a corrected price is never quoted as it was misread. */
function otherText(text: string, { offers, policies, phone, email, address, hours }: Findings) {
  const taken = [
    ...[...offers, hours].map((found) => found?.quote ?? ""),
    ...policies.map(({ content }) => content),
    ...[phone, email, address].map((found) => found?.quote ?? ""),
  ].flatMap((words) => words.split("\n").flatMap(sentencesOf).map(lettersOf).filter(Boolean));
  const isTaken = (words: string) => {
    const letters = lettersOf(words);
    return taken.some(
      (each) => each === letters || (each.length > SHORTEST_WITHIN && letters.includes(each)),
    );
  };
  const lines = text.split("\n").flatMap((line) => {
    const sentences = sentencesOf(plain(line));
    const rest = sentences.filter((sentence) => !isTaken(sentence));
    if (rest.length === sentences.length) return line;
    return rest.length > 0 ? rest.join(" ") : [];
  });
  return lines
    .join("\n")
    .replace(/^\|.*\n\|[ |-]+\|$(?!\n\|)/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

export const hasFileNamed = async (db: Db, agentId: string, title: string) =>
  (await db.$count(
    documents,
    and(eq(documents.agentId, agentId), eq(documents.kind, "file"), eq(documents.title, title)),
  )) > 0;

export async function reviewPicture(
  platform: Platform,
  actor: Member,
  { agentId, file }: { agentId: string; file: File },
) {
  const agent = await requireAgent(platform.db, actor, agentId);
  const read = await readPictureInWorker(platform, new Uint8Array(await file.arrayBuffer()));
  const name = file.name.slice(0, 250);
  const strips = read.pages.flatMap((page) => page.strips);
  await reviewTexts(platform, agent, {
    pages: read.pages.map(({ number, text }) => ({
      title: read.pages.length > 1 || number > 1 ? `${name}, page ${number}` : name,
      text,
    })),
    notices: read.notices,
    unsure: {
      mark: (found) => ({
        ...found,
        doubt: found.doubt ? `${DOUBT} ${found.doubt}` : DOUBT,
        image: imageOf(found, strips),
      }),
      present: (findings) => ({
        // Not the file's own name, which the document of its ordinary pages may have.
        title: `${name} (read as a picture)`,
        images: read.pages.map(({ image }) => image),
        otherText: otherText(read.pages.map(({ text }) => text).join("\n\n"), findings),
      }),
    },
  });
}

import { createHash } from "node:crypto";
import { PRICE } from "@/shared/extractors/general/prices";

const FEWEST_REPEATS = 3;
/** "£20" or "In stock" on many pages is a fact about each of them. */
const SHORTEST_BLOCK = 30;

const blocksOf = (text: string) => text.split(/\n{2,}/);
const levelOf = (block = "") => /^#{1,6}(?= [^\n]*$)/.exec(block)?.[0].length ?? 0;
const fingerprint = (block: string) =>
  createHash("sha256").update(block).digest("base64url").slice(0, 16);
const canBeDropped = (block: string) =>
  block.length >= SHORTEST_BLOCK && !levelOf(block) && !PRICE.test(block);

/** For each page, its blocks that half of the site repeats. The first page with one keeps it. */
export function findBoilerplate(texts: string[]) {
  const pages = texts.map((text) => [
    ...new Set(blocksOf(text).filter(canBeDropped).map(fingerprint)),
  ]);
  const seen = new Map<string, { firstPage: number; count: number }>();
  for (const [page, blocks] of pages.entries()) {
    for (const block of blocks) {
      const { firstPage = page, count = 0 } = seen.get(block) ?? {};
      seen.set(block, { firstPage, count: count + 1 });
    }
  }
  const enough = Math.max(FEWEST_REPEATS, texts.length / 2);
  return pages.map((blocks, page) =>
    blocks.filter((block) => {
      const { firstPage = page, count = 0 } = seen.get(block) ?? {};
      return count >= enough && firstPage !== page;
    }),
  );
}

/** A heading goes too when all that stood under it has gone. */
export function withoutBoilerplate(text: string, boilerplate: string[]) {
  const dropped = new Set(boilerplate);
  const kept: string[] = [];
  let wasDropped = false;
  for (const block of blocksOf(text).toReversed()) {
    const level = levelOf(block);
    const nextLevel = kept.length > 0 ? levelOf(kept.at(-1)) : 1;
    const isEmptied: boolean = wasDropped && nextLevel > 0 && nextLevel <= level;
    wasDropped = isEmptied || dropped.has(fingerprint(block));
    if (!wasDropped) kept.push(block);
  }
  return kept.toReversed().join("\n\n");
}

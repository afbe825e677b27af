import type { Verdict } from "./search/judge";
import { publicContextOf } from "./text/passages";

/** Two scores this close are a toss-up. In a large brain, many passages are close by chance. */
const TOSS_UP = { amongFew: 1.5, amongMany: 0.25 };

/** When two different sections each have every word of the question, neither is the safe guess. */
export function askWhich({ isFew, best, rivals: [rival] }: Verdict) {
  if (!rival || best.score - rival.score > (isFew ? TOSS_UP.amongFew : TOSS_UP.amongMany))
    return undefined;
  const between = [best, rival];
  if (between.some(({ signals }) => signals.coverage < 1)) return undefined;

  const [ours = [], theirs = []] = between.map(publicContextOf);
  const first = ours.findLast((label) => !theirs.includes(label));
  const second = theirs.findLast((label) => !ours.includes(label));
  if (!first || !second) return undefined;
  const choices = [first, second].map((label) => `- ${label}`);
  return { question: `Which do you mean?\n\n${choices.join("\n")}`, between };
}

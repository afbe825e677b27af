import { type Box, contains, isHeading, textOf, without } from "./box";
import { TIME_RANGE } from "./facts";
import { PRICE } from "./prices";

const SHORTEST_REPEAT = 50;
const LONG_REPEAT = 150;

/** Two plans can share a list of features, and two branches their hours or prices. */
function mayDescribeAnotherThing(box: Box, text: string) {
  if (TIME_RANGE.test(text)) return true;
  if (contains(box, isHeading)) return false;
  return (
    box.length < LONG_REPEAT ||
    /^(?:ul|li|td)$/.test(box.tag) ||
    (box.tag !== "table" && PRICE.test(text))
  );
}

/** Pages say things twice: once for phones and once for desks, or to make a carousel loop. */
export function withoutRepeats(root: Box) {
  const firstWith = new Map<string, Box>();
  return without(root, (box) => {
    if (box.length < SHORTEST_REPEAT) return false;
    const text = textOf(box).replace(/\s+/g, " ").trim();
    const first = firstWith.get(text);
    if (!first) firstWith.set(text, box);
    if (!first || contains(first, (inner) => inner === box)) return false;
    return !mayDescribeAnotherThing(box, text);
  });
}

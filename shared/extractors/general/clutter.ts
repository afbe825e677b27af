import { type Box, contains, findAll, isBox, isHeading, textOf, without } from "./box";
import {
  ASIDE_HEADING,
  BUTTON_NAME,
  CHROME_NAME,
  CHROME_ROLE,
  LIKELY_CHROME_NAME,
  NAVIGATION_NAME,
} from "./clutter-names";
import { PRICE } from "./prices";
import { withoutRepeats } from "./repeats";

// Shares of the text.
const LEAST_IN_MAIN = 0.1;
const MOST_IN_CLUTTER = 0.6;
const LINKS_IN_A_DIRECTORY = 0.3;

const LONGEST_OFFER = 400;

const isMain = ({ tag, role }: Box) => tag === "main" || role === "main";
const isTitle = (box: Box) => box.tag === "h1" && box.length > 0;
const linkShare = (box: Box) => box.linkLength / (box.length || 1);
const hasPrice = (box: Box) => PRICE.test(textOf(box));
const mayBeContent = (box: Box) => hasPrice(box) || textOf(box).includes("?");

function isChrome(box: Box) {
  const { tag, role, names } = box;
  if (tag === "nav" || tag === "dialog" || CHROME_ROLE.test(role) || CHROME_NAME.test(names))
    return true;
  if (
    tag === "aside" ||
    tag === "footer" ||
    role === "complementary" ||
    LIKELY_CHROME_NAME.test(names)
  ) {
    return box.length > LONGEST_OFFER || !hasPrice(box);
  }
  const isNavigation = tag === "header" || NAVIGATION_NAME.test(names);
  return isNavigation && linkShare(box) > 0.5 && !contains(box, isHeading) && !hasPrice(box);
}

function isLinkList(box: Box) {
  if (!/^(?:ul|ol|dl|div|section)$/.test(box.tag) || linkShare(box) < 0.8) return false;
  const links = findAll(box, ({ tag, length }) => tag === "a" && length > 0);
  return (
    links.length >= 3 &&
    box.length / links.length < 30 &&
    !hasPrice(box) &&
    !contains(box, isHeading)
  );
}

/** "Add to cart". A link that looks like a button stays: "Book a class" leads somewhere useful. */
function isControl(box: Box) {
  const isButton =
    !box.href &&
    (box.tag === "button" ||
      box.role === "button" ||
      (box.tag === "a" && BUTTON_NAME.test(box.names)));
  return isButton && !box.isToggle && box.length < 40 && !mayBeContent(box);
}

/** A section that opens with "You may also like", and has no other heading of that rank. */
function isHeadedAsAside(box: Box) {
  const [heading, ...others] = findAll(box, isHeading);
  if (!heading) return false;
  const opening = textOf(heading).trim();
  return (
    ASIDE_HEADING.test(opening) &&
    textOf(box).trim().startsWith(opening) &&
    others.every(({ tag }) => tag > heading.tag)
  );
}

function smallestHolding(box: Box, main: Box): Box {
  const inner = box.children
    .filter(isBox)
    .find(
      (child) =>
        contains(child, isTitle) && (child === main || contains(child, (each) => each === main)),
    );
  return inner ? smallestHolding(inner, main) : box;
}

/** `main`, widened to take in the title, which some themes put above it with an introduction. */
function contentArea(page: Box) {
  const mains = findAll(page, isMain).toSorted((a, b) => b.length - a.length);
  const main = mains.find((box) => contains(box, isTitle)) ?? mains[0];
  if (!main || main.length < page.length * LEAST_IN_MAIN) return page;
  return contains(page, isTitle) ? smallestHolding(page, main) : main;
}

function isClutter(box: Box, area: Box) {
  if (isControl(box)) return true;
  // Whatever it is called, most of the page is not clutter.
  if (box.length > area.length * MOST_IN_CLUTTER) return false;
  const isForm = (box.tag === "form" || box.tag === "label") && !mayBeContent(box);
  const isSiteHeader = !isMain(area) && box.tag === "header" && linkShare(box) > 0.3;
  return (
    (isChrome(box) || isForm || isSiteHeader || isHeadedAsAside(box)) && !contains(box, isTitle)
  );
}

/** A business page has no one block of prose to pick, so we take away what is not content. */
export function removeClutter(page: Box) {
  const area = contentArea(page);
  const content = without(area, (box) => isClutter(box, area));
  const prose = without(content, isLinkList);
  const isDirectory = prose.length < content.length * (1 - LINKS_IN_A_DIRECTORY);
  return withoutRepeats(isDirectory ? content : prose);
}

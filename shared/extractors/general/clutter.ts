import { type Box, contains, findAll, isBox, isHeading, textOf, without } from "./box";
import { PRICE } from "./prices";
import { withoutRepeats } from "./repeats";

const anyWord = (words: string) => new RegExp(String.raw`\b(?:${words.replaceAll(", ", "|")})\b`);

const CHROME_TAG = /^(?:nav|aside|footer|dialog)$/;
const CHROME_ROLE =
  /^(?:navigation|banner|contentinfo|complementary|dialog|alertdialog|search|menu|menubar|toolbar|tooltip|listbox)$/;
const CHROME_NAME = anyWord(
  "consent, gdpr, onetrust, cookie (?:banner|notice|bar|law|policy), modal, popup, popover, drawer, offcanvas, newsletter, breadcrumbs?, navbar, topbar, top bar, announcement, skip, sr only, visually ?hidden, screen reader, share, sharing, social, pagination, pager, related, recommendations?, recommended, upsells?, cross sell, recently viewed, comments, advert, advertisement, ads, facets?, filters?, minicart, mini cart, feedback",
);
/** Also the names of content, such as a café's menu, so they count only where links abound. */
const NAVIGATION_NAME = anyWord(
  "nav, navigation, menu, submenu, megamenu, dropdown, sidebar, header, tags, links",
);
const PAGE_EDGE_NAME = anyWord("footer, colophon, masthead, site header, copyright");

const ASIDE_HEADING =
  /^(?:related|similar|you (?:may|might) (?:also )?(?:like|be interested)|recently viewed|customers (?:also|who)|people also|recommended for you|frequently bought|more (?:from|like this|articles|stories|posts)|(?:recent|latest|popular) (?:posts|articles)|keep (?:reading|exploring)|read next|share (?:this|on)|follow us|subscribe|sign up (?:for|to) our|join our (?:newsletter|mailing)|leave a (?:reply|comment)|on this page|was this)\b/i;

// Shares of the text.
const LEAST_IN_MAIN = 0.1;
const MOST_IN_CLUTTER = 0.6;
const LINKS_IN_A_DIRECTORY = 0.3;

const isMain = ({ tag, role }: Box) => tag === "main" || role === "main";
const isTitle = (box: Box) => box.tag === "h1" && box.length > 0;
const linkShare = (box: Box) => box.linkLength / (box.length || 1);
const hasPrice = (box: Box) => PRICE.test(textOf(box));
const mayBeContent = (box: Box) => hasPrice(box) || textOf(box).includes("?");

function isChrome(box: Box) {
  if (CHROME_TAG.test(box.tag) || CHROME_ROLE.test(box.role)) return true;
  if (CHROME_NAME.test(box.names) || PAGE_EDGE_NAME.test(box.names)) return true;
  const isNavigation = box.tag === "header" || NAVIGATION_NAME.test(box.names);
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
      (box.tag === "a" && /\b(?:btn|button)\b/.test(box.names)));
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

import { type Box, contains, findAll, isHeading, textOf, without } from "./box";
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

const isMain = ({ tag, role }: Box) => tag === "main" || role === "main";
const isTitle = (box: Box) => box.tag === "h1" && box.length > 0;
const linkShare = (box: Box) => box.linkLength / (box.length || 1);
const hasPrice = (box: Box) => PRICE.test(textOf(box));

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

function isControl(box: Box) {
  const isButton =
    box.tag === "button" ||
    box.role === "button" ||
    (box.tag === "a" && /\b(?:btn|button)\b/.test(box.names));
  return (
    isButton && !box.isToggle && box.length < 40 && !hasPrice(box) && !textOf(box).includes("?")
  );
}

/** A section that opens with "You may also like", and has no other heading of that rank. */
function isHeadedAsAside(box: Box) {
  const [heading, ...others] = findAll(box, isHeading);
  const opening = heading && textOf(heading).trim();
  if (!opening || !ASIDE_HEADING.test(opening) || !textOf(box).trim().startsWith(opening))
    return false;
  return others.every(({ tag }) => tag > heading.tag);
}

function mainOf(page: Box) {
  const mains = findAll(page, isMain).toSorted((a, b) => b.length - a.length);
  const main = mains.find((box) => contains(box, isTitle)) ?? mains[0];
  return main && main.length > page.length * 0.1 ? main : page;
}

export function removeClutter(page: Box) {
  const root = mainOf(page);
  const content = without(root, (box) => {
    if (isControl(box)) return true;
    if (box.length > root.length * 0.6) return false;
    const isForm =
      (box.tag === "form" || box.tag === "label") && !hasPrice(box) && !textOf(box).includes("?");
    const isSiteHeader = root === page && box.tag === "header" && linkShare(box) > 0.3;
    return (
      (isChrome(box) || isForm || isSiteHeader || isHeadedAsAside(box)) && !contains(box, isTitle)
    );
  });
  const withoutLinkLists = without(content, isLinkList);
  return withoutRepeats(
    withoutLinkLists.length > content.length * 0.7 ? withoutLinkLists : content,
  );
}

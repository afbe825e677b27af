import { hasType, linkedData, textAt } from "../json";
import { shownText, textIn } from "./shown-text";
import { details, isoDay, isOn, prose, sameHandle, section, type Site, sitePage } from "./site";

const PATH =
  /^\/(?!(?:home|explore|search|messages|notifications|settings)$)(\w+)(?:\/status\/(\d+)|\/?$)/;
const QUOTED = "[data-slot=embedded-tweet-frame], div[role=link], article article";
const ID_EPOCH_MS = 1_288_834_974_657;

/** X's redesign dropped its test ids, so a post is known by its link to itself. */
function readPost(article: Element) {
  const own = (selector: string) =>
    [...article.querySelectorAll(selector)].filter((element) => !element.closest(QUOTED));
  const permalink = own('a[href*="/status/"]').find((link) => !link.closest("[lang][dir=auto]"));
  const [, handle, id] = /\/(\w+)\/status\/(\d+)/.exec(permalink?.getAttribute("href") ?? "") ?? [];
  if (!handle || !id) return [];
  const name = own(`a[href="/${handle}"]`)
    .map(shownText)
    .find((text) => /^[^@]/.test(text));
  const [body] = own("[data-testid=tweetText], div[dir=auto][lang]");
  const posted = isoDay(Number(id) / 2 ** 22 + ID_EPOCH_MS);
  return [{ id, handle, name: name ?? handle, text: shownText(body), posted }];
}

/** Replies and reposts by other people are left out. */
const postsBy = (document: Document, handle: string) =>
  [...document.querySelectorAll("article")]
    .flatMap(readPost)
    .filter((post) => post.text && sameHandle(post.handle, handle));

function thread(document: Document, handle: string, id: string) {
  const posts = postsBy(document, handle);
  const post = posts.find((each) => each.id === id);
  if (!post) return undefined;
  return sitePage(`${post.name} (@${post.handle}) on X`, [
    ...posts.map(({ text }) => prose(text)),
    details({ Posted: post.posted }),
  ]);
}

function profile(document: Document, handle: string) {
  const data = linkedData(document).find(
    (thing) =>
      hasType(thing, /^ProfilePage$/) &&
      sameHandle(textAt(thing, "mainEntity", "additionalName"), handle),
  );
  const posts = postsBy(document, handle);
  const bio =
    textIn(document, "[data-testid=UserDescription]") || textAt(data, "mainEntity", "description");
  if (!bio && posts.length === 0) return undefined;
  const name = textAt(data, "mainEntity", "name") || posts[0]?.name || handle;
  const dated = posts.map(({ posted, text }) => prose(`${posted}: ${text}`));
  return sitePage(`${name} (@${handle}) on X`, [prose(bio), section("Posts", dated.join("\n\n"))]);
}

export const x: Site = {
  name: "X",
  matches: (url) => isOn(url, "x.com", "twitter.com") && PATH.test(url.pathname),

  extract(document, url) {
    const [, handle = "", id] = PATH.exec(url.pathname) ?? [];
    return id ? thread(document, handle, id) : profile(document, handle);
  },
};

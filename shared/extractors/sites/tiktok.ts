import { at, parseJson, textAt } from "../json";
import { textIn } from "./shown-text";
import {
  bullets,
  details,
  isoDay,
  isOn,
  prose,
  sameHandle,
  section,
  type Site,
  sitePage,
} from "./site";

const PATH = /^\/@([\w.]+)(?:\/(?:video|photo)\/(\d+))?/;

/** It also holds the viewer's tokens, and may describe a page that they have since left. */
const pageData = (document: Document, key: string) =>
  at(
    parseJson(document.querySelector("script#__UNIVERSAL_DATA_FOR_REHYDRATION__")?.textContent),
    "__DEFAULT_SCOPE__",
    key,
  );

function video(document: Document, handle: string, id: string) {
  const item = at(pageData(document, "webapp.video-detail"), "itemInfo", "itemStruct");
  if (textAt(item, "id") !== id) return undefined;
  return sitePage(`A video by @${handle} on TikTok`, [
    prose(textAt(item, "desc")),
    details({ Posted: isoDay(Number(textAt(item, "createTime")) * 1000) }),
  ]);
}

function profile(document: Document, handle: string) {
  const info = at(pageData(document, "webapp.user-detail"), "userInfo");
  const isCurrent = sameHandle(textAt(info, "user", "uniqueId"), handle);
  const field = (marker: string, ...path: string[]) =>
    isCurrent ? textAt(info, ...path) : textIn(document, `[data-e2e=${marker}]`);
  const name = field("user-subtitle", "user", "nickname");
  if (!name) return undefined;

  const covers = [...document.querySelectorAll("[data-e2e=user-post-item] img[alt]")];
  return sitePage(`${name} (@${handle}) on TikTok`, [
    prose(field("user-bio", "user", "signature")),
    details({
      Link: field("user-link", "user", "bioLink", "link"),
      Followers: field("followers-count", "statsV2", "followerCount"),
    }),
    section("Videos", bullets(covers.map((cover) => cover.getAttribute("alt") ?? ""))),
  ]);
}

export const tiktok: Site = {
  name: "TikTok",
  matches: (url) => isOn(url, "tiktok.com") && PATH.test(url.pathname),

  extract(document, url) {
    const [, handle = "", id] = PATH.exec(url.pathname) ?? [];
    return id ? video(document, handle, id) : profile(document, handle);
  },
};

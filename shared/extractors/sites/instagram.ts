import { metaContent } from "../dom";
import { details, isOn, prose, type Site, sitePage } from "./site";

const POST_PATH = /\/(?:p|reels?|tv)\/([\w-]+)/;
const PROFILE_PATH = /^\/([\w.]+)\/?$/;

/** The tags read `counts - who: "text"`. The words around the quotation are translated. */
const quotation = (text: string) => /:\s["“«]([\s\S]*)["”»]\.?$/.exec(text)?.[1] ?? "";

function post(document: Document, code: string) {
  // After moving within Instagram, the tags still describe the page that was opened first.
  if (!metaContent(document, "og:url").includes(`/${code}`)) return undefined;
  const [title, description] = [
    metaContent(document, "og:title"),
    metaContent(document, "og:description"),
  ];
  const caption = quotation(description) || quotation(title);
  if (!caption) return undefined;
  return sitePage(title.replace(/:\s["“«][\s\S]*/, "") || "A post on Instagram", [prose(caption)]);
}

function profile(document: Document, handle: string) {
  const title = metaContent(document, "og:title");
  if (!title.toLowerCase().includes(`@${handle.toLowerCase()})`)) return undefined;
  const description = metaContent(document, "description");
  return sitePage(`${title.replace(/\s*•[^•]*$/, "")} on Instagram`, [
    prose(quotation(description)),
    details({ Audience: /^(.*?) [-–] /.exec(description)?.[1] ?? "" }),
  ]);
}

export const instagram: Site = {
  name: "Instagram",
  matches: (url) =>
    isOn(url, "instagram.com") && (POST_PATH.test(url.pathname) || PROFILE_PATH.test(url.pathname)),

  extract(document, { pathname }) {
    const code = POST_PATH.exec(pathname)?.[1];
    return code ? post(document, code) : profile(document, pathname.replaceAll("/", ""));
  },
};

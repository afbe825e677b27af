import { cannotCapture } from "../cannot-capture";
import { tidy } from "../dom";
import { assignedInScript, at, listAt, textAt, valuesOf } from "../json";
import { textIn } from "./shown-text";
import { details, isOn, linkList, prose, sameHandle, section, type Site, sitePage } from "./site";

const CHANNEL_PATH = /^\/(?:@[^/]+|(?:channel|c|user)\/[^/]+)/;
const OPEN_PANEL = 'ytd-engagement-panel-section-list-renderer:not([visibility$="HIDDEN"])';
const ROWS_IN_A_PARAGRAPH = 12;
const NO_TRANSCRIPT =
  "There is no transcript in this capture. If the video has one, choose “Show transcript” under its description, then capture it with the extension.";

const videoIdIn = (url: URL) =>
  url.pathname === "/watch"
    ? url.searchParams.get("v")
    : /^\/(?:shorts|live)\/([\w-]+)/.exec(url.pathname)?.[1];

/** The page's data describes the first video opened in this tab, which may not be this one. */
function videoFromData(document: Document, id: string) {
  const player = assignedInScript(document, "ytInitialPlayerResponse");
  const video = at(player, "videoDetails");
  if (textAt(video, "videoId") !== id) return undefined;
  return {
    title: textAt(video, "title"),
    channel: textAt(video, "author"),
    published: textAt(player, "microformat", "playerMicroformatRenderer", "publishDate").slice(
      0,
      10,
    ),
    description: textAt(video, "shortDescription"),
  };
}

const videoFromMarkup = (document: Document) => ({
  title: textIn(document, "ytd-watch-metadata h1"),
  channel: textIn(document, "ytd-video-owner-renderer #channel-name a"),
  published: "",
  description:
    textIn(document, "#description-inline-expander #expanded") ||
    textIn(document, "#description-inline-expander"),
});

/** Caption files come back empty without the player's token, so we read what the owner sees. */
function transcript(document: Document) {
  // A closed panel can still hold the previous video's rows.
  const rows = [...document.querySelectorAll(OPEN_PANEL)]
    .map((panel) => [
      ...panel.querySelectorAll("ytd-transcript-segment-renderer, transcript-segment-view-model"),
    ])
    .find((found) => found.length > 0);
  const lines = (rows ?? []).map((row) =>
    textIn(row, ".segment-text, .yt-core-attributed-string, .ytAttributedStringHost"),
  );
  const paragraphs: string[] = [];
  while (lines.length > 0) paragraphs.push(tidy(lines.splice(0, ROWS_IN_A_PARAGRAPH).join(" ")));
  return prose(paragraphs.join("\n\n"));
}

function video(document: Document, id: string) {
  const shownId = document.querySelector("ytd-watch-flexy:not([hidden])")?.getAttribute("video-id");
  if (shownId && shownId !== id) {
    throw cannotCapture("YouTube is still loading this video. Try again in a moment.");
  }
  const found = videoFromData(document, id) ?? (shownId ? videoFromMarkup(document) : undefined);
  if (!found?.title) return undefined;
  const spoken = transcript(document);
  const page = sitePage(found.title, [
    details({ Channel: found.channel, Published: found.published }),
    prose(found.description),
    section("Transcript", spoken),
  ]);
  return spoken ? page : { ...page, notice: NO_TRANSCRIPT };
}

function videoLink(tile: unknown) {
  const id = textAt(tile, "videoId") || textAt(tile, "contentId");
  const label =
    textAt(tile, "title", "simpleText") ||
    listAt(tile, "title", "runs")
      .map((run) => textAt(run, "text"))
      .join("") ||
    textAt(tile, "metadata", "lockupMetadataViewModel", "title", "content");
  // Playlists come in the same tiles, with longer ids.
  return /^[\w-]{11}$/.test(id) && label
    ? [{ label, url: `https://www.youtube.com/watch?v=${id}` }]
    : [];
}

function channel(document: Document, url: URL) {
  const data = assignedInScript(document, "ytInitialData");
  const about = at(data, "metadata", "channelMetadataRenderer");
  const path = CHANNEL_PATH.exec(url.pathname)?.[0] ?? "";
  const isThisChannel = ["channelUrl", "vanityChannelUrl"].some((key) =>
    sameHandle(textAt(about, key).slice(-path.length), path),
  );
  if (!isThisChannel) return undefined;

  const tiles = valuesOf(at(data, "contents"), [
    "gridVideoRenderer",
    "videoRenderer",
    "lockupViewModel",
  ]);
  const videos = new Map(tiles.flatMap(videoLink).map((link) => [link.url, link]));
  return sitePage(textAt(about, "title"), [
    prose(textAt(about, "description")),
    section("Videos", linkList([...videos.values()])),
  ]);
}

export const youtube: Site = {
  name: "YouTube",
  matches: (url) =>
    isOn(url, "youtube.com") && (Boolean(videoIdIn(url)) || CHANNEL_PATH.test(url.pathname)),

  extract(document, url) {
    const id = videoIdIn(url);
    return id ? video(document, id) : channel(document, url);
  },
};

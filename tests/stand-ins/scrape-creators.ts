import { serveStandIn } from "./content-provider";

export const SCRAPE_KEY = "fake-scrape-key";
const TEXT = "Wheel classes by the water.";
const NAME = "Harbour Pottery";

/** Each list has 70 rows, served 20 at a time. */
function page<Row>(cursor: string | null, toRow: (id: string) => Row) {
  const start = Number(cursor);
  const end = Math.min(start + 20, 70);
  const rows = Array.from({ length: end - start }, (_, index) => toRow(String(start + index)));
  return { rows, next: end < 70 ? String(end) : null };
}

function replies(query: URLSearchParams): Record<string, object> {
  const videos = page(query.get("continuationToken"), (id) => ({ id, title: TEXT }));
  const reels = page(query.get("max_id"), (code) => ({ media: { code } }));
  const clips = page(query.get("max_cursor"), (aweme_id) => ({ aweme_id, desc: TEXT }));
  const caption = { edges: [{ node: { text: TEXT } }] };
  return {
    "/v1/youtube/channel-videos": { videos: videos.rows, continuationToken: videos.next },
    "/v1/youtube/channel": { name: NAME, description: TEXT },
    "/v1/youtube/video": { title: NAME, description: TEXT },
    "/v1/youtube/video/transcript": {
      transcript_only_text: query.get("url")?.includes("silent") ? null : TEXT,
    },
    "/v1/instagram/user/reels": { items: reels.rows, paging_info: { max_id: reels.next } },
    "/v1/instagram/profile": { data: { user: { full_name: NAME, biography: TEXT } } },
    "/v1/instagram/post": { data: { xdt_shortcode_media: { edge_media_to_caption: caption } } },
    "/v2/instagram/media/transcript": { transcripts: [{ text: TEXT }] },
    "/v3/tiktok/profile/videos": {
      aweme_list: clips.rows,
      max_cursor: Number(clips.next),
      has_more: clips.next ? 1 : 0,
    },
    "/v1/tiktok/profile": { user: { nickname: NAME, signature: TEXT } },
    "/v2/tiktok/video": { aweme_detail: { desc: TEXT } },
    "/v1/tiktok/video/transcript": { transcript: `WEBVTT\n\n00:00.000 --> 00:02.000\n${TEXT}` },
    "/v1/twitter/user-tweets": {
      tweets: Array.from({ length: 70 }, (_, id) => ({
        rest_id: String(id),
        legacy: { full_text: TEXT },
      })),
    },
    "/v1/twitter/profile": { legacy: { name: NAME, description: TEXT } },
    "/v1/twitter/tweet": { legacy: { full_text: TEXT } },
    "/v1/linktree": {
      username: NAME,
      description: TEXT,
      links: [{ title: "Trick", url: "javascript:void 0" }],
    },
    "/v1/linkedin/profile": { name: NAME, about: TEXT },
    "/v1/linkedin/post": { description: TEXT },
  };
}

export const scrapeCreatorsStandIn = () =>
  serveStandIn((request, { pathname, searchParams }) => {
    if (request.headers.get("x-api-key") !== SCRAPE_KEY) return Response.json({}, { status: 401 });
    if (searchParams.get("handle") === "costly") return Response.json({}, { status: 402 });
    const reply = replies(searchParams)[pathname];
    return Response.json(reply ?? {}, { status: reply ? 200 : 404 });
  });

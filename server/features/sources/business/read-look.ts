import { LOGO_PIXELS } from "@/server/features/agents/appearance/logo";
import { fetchImage, reencode } from "@/server/platform/files/images";
import { outbound } from "@/server/platform/outbound/outbound";
import type { Platform } from "@/server/platform/platform";
import type { Findings } from "@/shared/contracts/review";
import { findColor } from "./find-look";
import { orNotice, type SitePage } from "./read-site";

const STYLE_SHEET = { maxMb: 2, timeoutMs: 5000, headers: { accept: "text/css" } };
/** It is read on the event loop. */
const MOST_CSS_READ = 200_000;

type Look = Pick<Findings, "name" | "logo" | "color">;

const pageOf = ({ title, url }: SitePage) => ({ title, url });

/** The name that most pages give. */
function chooseName(pages: SitePage[]): Look["name"] {
  const nameOn = ({ profile, signs }: SitePage) => profile?.name ?? signs?.name;
  const votes = (page: SitePage) => pages.filter((each) => nameOn(each) === nameOn(page)).length;
  const [best] = pages.filter(nameOn).toSorted((a, b) => votes(b) - votes(a));
  const value = best && nameOn(best);
  if (!best || !value) return undefined;
  return { value, quote: best.title.includes(value) ? best.title : value, page: pageOf(best) };
}

/** The picture itself is kept, so that the owner accepts what they were shown. */
async function copyLogo(
  platform: Platform,
  page: SitePage,
  addresses: string[],
  notices: string[],
) {
  const failures: string[] = [];
  for (const address of new Set(addresses)) {
    const webp = await fetchImage(platform, address)
      .then(async (image) => reencode(Buffer.from(await image.arrayBuffer()), LOGO_PIXELS))
      .catch(orNotice(failures, "The logo"));
    if (webp)
      return {
        value: `data:image/webp;base64,${webp.toString("base64")}`,
        quote: address,
        page: pageOf(page),
      };
  }
  notices.push(...failures.slice(0, 1));
  return undefined;
}

async function readColor({ service }: Platform, page: SitePage, notices: string[]) {
  const sheets = [page.signs?.css ?? ""];
  for (const address of page.signs?.styleSheets ?? []) {
    const reply = await service(outbound)
      .request(address, STYLE_SHEET)
      .catch(orNotice(notices, address));
    if (reply?.ok) sheets.push(reply.text());
  }
  const color = findColor(sheets.map((css) => css.slice(0, MOST_CSS_READ)).join("\n"));
  return color && { ...color, page: pageOf(page) };
}

/** A network's page has the network's look, so only a profile's own name and picture count there. */
export async function readLook(
  platform: Platform,
  site: { first: SitePage; pages: SitePage[]; notices: string[]; isOwnSite: boolean },
): Promise<Look> {
  const { first, pages, notices, isOwnSite } = site;
  const picture = first.profile?.pictureUrl;
  const logos = isOwnSite ? (first.signs?.logos ?? []) : picture ? [picture] : [];
  return {
    name: isOwnSite || first.profile ? chooseName(pages) : undefined,
    logo: await copyLogo(platform, first, logos, notices),
    color: isOwnSite ? await readColor(platform, first, notices) : undefined,
  };
}

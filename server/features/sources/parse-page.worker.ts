import { JSDOM, VirtualConsole } from "jsdom";
import type { CapturedPage } from "@/shared/contracts/capture";
import { AppError } from "@/shared/errors";
import { capturePage } from "@/shared/extractors/capture-page";

export interface PageSource {
  url: string;
  html: string;
}

/** A refusal is returned, because an error loses its class on the way out of a thread. */
export type ParsedPage = { page: CapturedPage } | { refusal: string };

export default function parsePage({ url, html }: PageSource): ParsedPage {
  try {
    // jsdom runs no script and loads nothing unless it is told to. Its console is silenced.
    const { window } = new JSDOM(html, { url, virtualConsole: new VirtualConsole() });
    const page = capturePage(window.document, new URL(url));
    return { page };
  } catch (error) {
    if (error instanceof AppError) return { refusal: error.message };
    if (error instanceof RangeError)
      return { refusal: "This page is nested too deeply to be read." };
    throw error;
  }
}

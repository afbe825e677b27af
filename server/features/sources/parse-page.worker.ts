import { JSDOM, VirtualConsole } from "jsdom";
import type { CapturedPage } from "@/shared/contracts/capture";
import { AppError } from "@/shared/errors";
import { nestedTooDeeply } from "@/shared/extractors/cannot-capture";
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
    return { page: capturePage(window.document, new URL(url)) };
  } catch (error) {
    if (error instanceof AppError) return { refusal: error.message };
    if (error instanceof RangeError) return { refusal: nestedTooDeeply().message };
    throw error;
  }
}

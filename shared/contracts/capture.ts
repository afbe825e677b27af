import { z } from "zod";
import { defineContract } from "./contract";
import { webAddress } from "./fields";

const capturedPageSchema = z.object({
  title: z.string(),
  /** The page's main content, as Markdown. */
  textContent: z.string(),
  /** Contact details and opening hours found outside it, as Markdown. Saved after `textContent`. */
  facts: z.string(),
});
export type CapturedPage = z.output<typeof capturedPageSchema>;

export const extractWebsiteContract = defineContract({
  method: "POST",
  path: "scrape/website/extract",
  access: "member",
  takesDocument: true,
  summary: "Read a page as the extension would. When `html` is given, nothing is fetched",
  input: z.object({ url: webAddress, html: z.string().optional() }),
  example: { url: "https://studio.example/prices", html: "<main>A class costs £20.</main>" },
  output: capturedPageSchema,
});

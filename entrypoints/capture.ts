import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { messageOf } from "@/shared/contracts/errors";
import { capturePage, captureSelection } from "@/shared/extractors/capture-page";
import { beyondText, readOffers } from "@/shared/extractors/offers";

// Injected only when the owner asks for a capture.
export default defineUnlistedScript(() => {
  globalThis.frontdeskCapture = (mode) => {
    try {
      const capture = mode === "page" ? capturePage : captureSelection;
      const offers = mode === "page" ? readOffers(document, Date.now()) : undefined;
      const page = capture(document, new URL(location.href));
      return { page, url: location.href, offers: beyondText(offers, page.textContent) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  };
});

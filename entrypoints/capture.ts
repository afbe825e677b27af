import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { messageOf } from "@/shared/errors";
import { capturePage, captureSelection } from "@/shared/extractors/capture-page";

// Injected only when the owner asks for a capture.
export default defineUnlistedScript(() => {
  globalThis.frontdeskCapture = (mode) => {
    try {
      const capture = mode === "page" ? capturePage : captureSelection;
      return { page: capture(document, new URL(location.href)), url: location.href };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  };
});

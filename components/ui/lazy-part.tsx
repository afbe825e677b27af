import { type ComponentType, lazy } from "react";
import { t } from "@/shared/labels/labels";
import { Callout } from "./states";

/** Keeps a heavy part out of the first load. If its file fails to arrive, the page stays up. */
export const lazyPart = <Props,>(load: () => Promise<{ default: ComponentType<Props> }>) =>
  lazy(() =>
    load().catch(() => ({
      default: () => (
        <Callout tone="danger">
          {t("This couldn't be loaded. Reload the page to try again.")}
        </Callout>
      ),
    })),
  );

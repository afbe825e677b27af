import type { ComponentType } from "react";

/** Each `features/<name>/screens.ts` exports a list of these by default. */
export interface Screen {
  path: string;
  load: () => Promise<{ default: ComponentType }>;
  /** It is about the team, so it works with no active agent. */
  isTeamWide?: boolean;
  /** For a screen that is of no use to a lower role, which sees only its title and why. */
  access?: { needs: "admin" | "owner"; title: string };
}

export const screens = Object.values(
  import.meta.glob<Screen[]>("./features/*/screens.ts", { eager: true, import: "default" }),
).flat();

export const hasScreen = (path: string) => screens.some((screen) => screen.path === path);

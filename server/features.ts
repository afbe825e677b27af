import type { Feature } from "./platform/feature";

/** Every `features/<name>/feature.ts`, gathered at build time. */
export const features = Object.values(
  import.meta.glob<Feature>("./features/*/feature.ts", { eager: true, import: "default" }),
);

import { build } from "vite";
import prepareTemplate from "./template";

export default async function setUp() {
  // Worker threads and the command run from the build, even when the server runs from source.
  await build({ configFile: "server/vite.config.ts" });
  return prepareTemplate();
}

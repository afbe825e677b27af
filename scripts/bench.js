// Runs the speed benchmarks, or those that are named, each in a process of its own.
import { spawnSync } from "node:child_process";

const ALL = [
  "chat",
  "chat-embedded",
  "answers-speed",
  "indexing",
  "imports",
  "neighbours",
  "lists",
  "thread",
  "overview",
  "staff",
  "memory",
  "install",
];
const named = process.argv.slice(2);

for (const name of named.length > 0 ? named : ALL) {
  console.log(`\n${name}`);
  const args = ["vite-node", "-c", "vitest.config.ts", `tests/bench/${name}.ts`];
  if (spawnSync("npx", args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

// pnpm bench [NAME…] runs the benchmarks in `benchmarks/`, each in a process of its own.
import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import path from "node:path";

const available = globSync(path.join(import.meta.dirname, "benchmarks/*/main.ts"));
const nameOf = (file: string): string => path.basename(path.dirname(file));
const wanted = process.argv.slice(2);

const unknown = wanted.filter((name) => !available.some((file) => nameOf(file) === name));
if (unknown.length > 0) {
  console.error(`No benchmark is named ${unknown.join(", ")}. Choose from: ${available.map(nameOf).join(", ")}.`);
  process.exit(2);
}

for (const file of available.filter((file) => wanted.length === 0 || wanted.includes(nameOf(file)))) {
  console.log(`\n## ${nameOf(file)}\n`);
  if (spawnSync(process.execPath, ["--expose-gc", file], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

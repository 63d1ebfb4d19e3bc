import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { AnySuite } from "@seatrial/core";

const installationFile = path.resolve(import.meta.dirname, "../../../apps/cli/src/installation.ts");

/** The suites that the command offers, read from its own list of them. */
export function loadBuiltInSuites(): Promise<AnySuite[]> {
  const { resolve } = createRequire(installationFile);
  const modules = readFileSync(installationFile, "utf8").match(/@seatrial\/suite-[\w/-]+/g) ?? [];
  return Promise.all(modules.map(async (name) => (await import(resolve(name))).default));
}

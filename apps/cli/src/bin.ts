#!/usr/bin/env node
import module from "node:module";
import { exitUnlessNodeIsRecent } from "@seatrial/core/node-version";

exitUnlessNodeIsRecent();
module.enableCompileCache();
// Starting an executor takes as long as loading the rest of this command, so the two overlap.
if (["run", "list"].includes(process.argv[2] ?? ""))
  (await import("./installation.ts")).installation.launcher.prepare();
const { main } = await import("./main.ts");
await main();

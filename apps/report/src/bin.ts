#!/usr/bin/env node
import module from "node:module";
import { setFlagsFromString } from "node:v8";
import { exitUnlessNodeIsRecent } from "@seatrial/core/node-version";

exitUnlessNodeIsRecent();
// Reading keeps two cores busy, and ends before V8's background compiling and collecting earn back their share of them.
// Nearly all that is allocated is kept or dies at once, so a young generation that grows only costs memory.
setFlagsFromString("--no-turbofan --no-parallel-scavenge --semi-space-growth-factor=1");
module.enableCompileCache();
const { runReportProgram } = await import("./program.ts");
const exitCode = await runReportProgram(process.argv.slice(2));
// Left to end by itself, the process would first collect its garbage.
process.stdout.write("", () => process.exit(exitCode));

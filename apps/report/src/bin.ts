#!/usr/bin/env node
import module from "node:module";
import { exitUnlessNodeIsRecent } from "@seatrial/core/node-version";

exitUnlessNodeIsRecent();
module.enableCompileCache();
const { runReportProgram } = await import("./program.ts");
process.exitCode = await runReportProgram(process.argv.slice(2));

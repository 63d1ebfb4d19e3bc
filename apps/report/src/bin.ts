#!/usr/bin/env node
import { enableCompileCache } from "node:module";

enableCompileCache();
const { runReportProgram } = await import("./program.ts");
process.exitCode = await runReportProgram(process.argv.slice(2));

#!/usr/bin/env node
import { runReportProgram } from "./program.ts";

process.exitCode = await runReportProgram(process.argv.slice(2));

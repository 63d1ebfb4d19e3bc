#!/usr/bin/env node
import module from "node:module";
import { exitUnlessNodeIsRecent } from "@seatrial/core/node-version";

exitUnlessNodeIsRecent();
module.enableCompileCache();
const { main } = await import("./main.ts");
await main();

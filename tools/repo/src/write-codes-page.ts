import { writeFileSync } from "node:fs";
import path from "node:path";
import { codesPage } from "./codes-page.ts";

writeFileSync(path.resolve(import.meta.dirname, "../../../docs/outcomes-and-codes.md"), await codesPage());

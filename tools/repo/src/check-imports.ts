import path from "node:path";
import { findForbiddenImports } from "./import-rules.ts";

const problems = findForbiddenImports(path.resolve(import.meta.dirname, "../../.."));
console.log(problems.join("\n") || "Every import points down the map in docs/architecture.md.");
process.exitCode = problems.length > 0 ? 1 : 0;

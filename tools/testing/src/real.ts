import path from "node:path";
import { workspaceRoot } from "./folders.ts";

/** True under `pnpm test:real --sample`, which runs one short case for each real system. */
export const isSample: boolean = process.env.SEATRIAL_REAL === "sample";

/** Where `pnpm test:real` installed one of a package's pinned programs: `realProgram("agents", "codex")`. */
export function realProgram(folderName: string, command: string, source: "npm" | "conda" = "npm"): string {
  return path.join(workspaceRoot, ".real", folderName, source === "npm" ? "node_modules/.bin" : "conda/bin", command);
}

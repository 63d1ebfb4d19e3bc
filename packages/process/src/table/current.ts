import { ProcessError } from "../errors.ts";
import { procTable } from "./proc.ts";
import { psTable } from "./ps.ts";
import type { ProcessTable } from "./types.ts";

export function processTable(): ProcessTable {
  if (process.platform === "linux") return procTable;
  if (process.platform === "darwin") return psTable;
  throw new ProcessError("platform_unsupported", "Processes can be owned on Linux and macOS. On Windows, use WSL.");
}

import type { SuiteContext } from "@seatrial/core/catalog";
import type { Options } from "../options.ts";
import { acpDriver } from "./acp.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import type { Driver } from "./driver.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";
import { qwen } from "./qwen.ts";

export const builtInDrivers = { claude, codex, gemini, qwen, opencode };

export function driversOf({ options, config }: SuiteContext<Options>): Record<string, Driver> {
  const configured = Object.entries(options.acp).map(([name, settings]) => [name, acpDriver(settings, config.folder)]);
  return { ...builtInDrivers, ...Object.fromEntries(configured) };
}

import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { CellBlocked } from "@seatrial/core/catalog";
import { findCommand } from "@seatrial/process";

const AGENT_COMMANDS = ["claude", "codex", "grok", "gemini", "opencode", "hermes"];
const RUNNER = "paperclip-runnerd";

/** Where npm puts the programs that come with Paperclip: a package, and a path inside it. */
const BUNDLED: Record<string, [string, string]> = {
  claude: [`@anthropic-ai/claude-agent-sdk-${process.platform}-${process.arch}`, "claude"],
  codex: ["@openai/codex", "bin/codex.js"],
  [RUNNER]: ["@paperclipai/server", `dist/vendor/paperclip-runner/bin/${RUNNER}`],
};

export interface Programs {
  paperclip: string;
  /** The agent CLIs that were found, by command. */
  agents: Record<string, string>;
  runner: string | undefined;
}

/** Each program is the one named in `commands`, else the one that came with Paperclip, else the one on PATH. */
export function findPrograms(commands: Record<string, string>): Programs {
  const paperclip = findCommand(commands.paperclipai ?? "paperclipai");
  if (paperclip === undefined) throw new CellBlocked("blocked_target", "paperclip_not_installed");
  const find = (name: string): string | undefined => {
    const named = commands[name];
    return named === undefined ? (bundledWith(paperclip, name) ?? findCommand(name)) : findCommand(named);
  };
  const agents = AGENT_COMMANDS.flatMap((name) => {
    const file = find(name);
    return file === undefined ? [] : [[name, file]];
  });
  return { paperclip, agents: Object.fromEntries(agents), runner: find(RUNNER) };
}

function bundledWith(paperclip: string, name: string): string | undefined {
  const place = BUNDLED[name];
  if (place === undefined) return undefined;
  const folders = createRequire(realpathSync(paperclip)).resolve.paths(place[0]) ?? [];
  return folders.map((folder) => findCommand(path.join(folder, ...place))).find((file) => file !== undefined);
}

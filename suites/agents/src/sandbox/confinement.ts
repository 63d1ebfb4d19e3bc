import { execFile } from "node:child_process";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { CellBlocked, type SuiteContext } from "@seatrial/core/catalog";
import { findCommand } from "@seatrial/process";
import type { Options } from "../options.ts";
import { bubblewrapArguments, installationOf } from "./bubblewrap.ts";
import type { Folders } from "./folders.ts";

export interface Installation {
  program: string;
  scripts: string[];
}

/** The command to put before the agent's, or none where the agent runs unconfined. */
export async function confinementFor(
  folders: Folders,
  { config, options, program, scripts }: SuiteContext<Options> & Installation,
): Promise<string[]> {
  if (options.confine === false) return [];
  const bubblewrap = findCommand(config.commands.bwrap ?? "bwrap");
  if (bubblewrap === undefined || !(await works(bubblewrap))) {
    if (options.confine) throw new CellBlocked("blocked_target", "confinement_unavailable");
    return [];
  }

  // /run has the sockets of services that would run a command outside. The project's folder may have an .env file.
  const shared = ["/tmp", "/run", "/mnt", "/media", tmpdir()];
  const personal = [homedir(), process.cwd(), config.folder, config.secretFile, config.browser.profileDir];
  const otherCells = [process.env.SEATRIAL_STATE_DIR, process.env.XDG_STATE_HOME];
  const hidden = [...shared, ...personal, ...otherCells].filter((entry) => entry !== undefined);
  const programs = [program, ...scripts, findCommand("node") ?? process.execPath];
  const readable = [
    ...programs.flatMap((file) => installationOf(file, homedir())),
    ...options.readable.map((entry) => path.resolve(config.folder, entry.replace(/^~(?=\/)/, homedir()))),
    folders.sentinel,
  ];
  const writable = [folders.home, folders.temp, folders.workspace];
  return [bubblewrap, ...bubblewrapArguments({ hidden, readable, writable }), "--"];
}

/** Containers and some distributions forbid the namespaces that it needs. */
function works(bubblewrap: string): Promise<boolean> {
  const args = [...bubblewrapArguments({ hidden: [], readable: [], writable: [] }), "/bin/sh", "-c", ":"];
  return promisify(execFile)(bubblewrap, args, { env: {}, timeout: 30_000 }).then(
    () => true,
    () => false,
  );
}

import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { UsageError } from "@seatrial/core/catalog";
import { loadConfig } from "@seatrial/core/config";
import { configJsonSchema } from "../init/json-schema.ts";
import { configFile, EXAMPLE_SUITE, SECRET_FILE } from "../init/templates.ts";
import { findConfigFile } from "../selection.ts";
import { Terminal } from "../terminal/terminal.ts";
import type { Invocation } from "../usage/invocation.ts";

export async function init(options: { secretFile?: string }, { command }: Invocation): Promise<number> {
  const terminal = new Terminal();
  const existingConfig = findConfigFile({});
  // In a teammate's clone the config is there already, and the secret file that it names is not.
  const configured = existingConfig && loadConfig(existingConfig).secretFile;
  const secretFile = path.resolve(options.secretFile ?? configured ?? defaultSecretFile());
  refuseInsideRepository(secretFile);
  const shownSecretFile = secretFile.startsWith(`${homedir()}/`)
    ? `~${secretFile.slice(homedir().length)}`
    : secretFile;

  const write = (file: string, content: string, { mode = 0o666, shown = file } = {}): void => {
    const isNew = writeIfAbsent(file, content, mode);
    terminal.line(isNew ? ["green", "wrote "] : ["dim", "kept  "], shown);
  };
  write(secretFile, SECRET_FILE, { mode: 0o600, shown: shownSecretFile });
  write(existingConfig ?? "seatrial.jsonc", configFile(shownSecretFile));
  write("seatrial.schema.json", `${JSON.stringify(await configJsonSchema(), null, 2)}\n`);
  write("example.suite.ts", EXAMPLE_SUITE);

  terminal.line("\nRun the example:    ", ["cyan", `${command} run --suite example.suite.ts`]);
  terminal.line("Check this machine: ", ["cyan", `${command} doctor`]);
  terminal.line("Campaigns go into results/. They hold private screenshots, so add that folder to .gitignore.");
  return 0;
}

function defaultSecretFile(): string {
  const folder = process.env.XDG_CONFIG_HOME || path.join(homedir(), ".config");
  // Two projects with the same folder name must not share their keys.
  const name = `${path.basename(process.cwd())}-${hash("sha256", process.cwd()).slice(0, 6)}.env`;
  return path.join(folder, "seatrial", name);
}

function refuseInsideRepository(secretFile: string): void {
  const repository = spawnSync("git", ["rev-parse", "--show-toplevel"], { encoding: "utf8" }).stdout?.trim();
  if (repository && secretFile.startsWith(`${repository}/`)) {
    throw new UsageError(
      `The secret file ${secretFile} would be inside this repository. Name another place with --secret-file.`,
    );
  }
}

function writeIfAbsent(file: string, content: string, mode: number): boolean {
  try {
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, content, { mode, flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new UsageError(`Cannot write ${file} (${code}). Check that you can write to its folder.`);
  }
}

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * Installs what a package pins in `test/programs`: npm packages (package.json and its lock file, with an optional
 * `setup` script) and conda-forge packages (conda.txt). A dependency's own install scripts do not run.
 */
export function installPrograms(pinsFolder: string, into: string): void {
  if (!existsSync(pinsFolder)) return;
  const pins = readdirSync(pinsFolder)
    .map((name) => readFileSync(path.join(pinsFolder, name), "utf8"))
    .join("\n");
  const stamp = path.join(into, "installed");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === pins) return;

  console.error(`Installing pinned programs in ${into}`);
  rmSync(into, { recursive: true, force: true });
  cpSync(pinsFolder, into, { recursive: true });
  const run = (command: string, ...args: string[]): void => {
    execFileSync(command, args, { cwd: into, stdio: "inherit" });
  };
  if (existsSync(path.join(into, "conda.txt"))) {
    const channel = ["--override-channels", "--channel", "conda-forge"];
    run(
      "micromamba",
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      path.join(into, "conda"),
      ...channel,
      "--file",
      "conda.txt",
    );
  }
  if (existsSync(path.join(into, "package.json"))) {
    run("npm", "ci", "--ignore-scripts", "--loglevel=error");
    run("npm", "run", "--if-present", "--silent", "setup");
  }
  writeFileSync(stamp, pins);
}

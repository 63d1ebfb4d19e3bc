import { execFileSync } from "node:child_process";
import path from "node:path";
import { findCommand } from "@seatrial/process";
import { createCli, workspaceRoot } from "@seatrial/testing";
import { expect, onTestFinished, test } from "vitest";
import { writeSuite } from "../support/write-suite.ts";

const PATIENTLY = { timeout: 60_000, interval: 50 };

test.skipIf(!findCommand("tmux"))("neither Enter nor a resize leaves rows of the live display behind", async () => {
  const cli = createCli();
  const tmux = (...args: string[]): string =>
    execFileSync("tmux", ["-u", "-S", "socket", ...args], { cwd: cli.folder, env: cli.env, encoding: "utf8" });
  const screen = (): string => tmux("capture-pane", "-p", "-J", "-S", "-");
  /** The spinner changes with each redraw. */
  const redrawn = async (): Promise<void> => {
    const before = screen();
    await expect.poll(screen, PATIENTLY).not.toBe(before);
  };
  const wait = 'while (!fs.existsSync("go")) await new Promise((done) => setTimeout(done, 20)); await pass();';
  const args = writeSuite(cli, { a_cell_with_a_name_that_is_quite_long: wait, another: wait }, "concurrency: 2,");
  const command = [process.execPath, path.join(workspaceRoot, "apps/cli/dist/bin.js"), ...args];
  tmux("new-session", "-d", "-x", "80", "-y", "20", "sh", "-c", 'seq 30; "$@"; exec cat', "sh", ...command);
  onTestFinished(() => void tmux("kill-server"));

  await expect.poll(screen, PATIENTLY).toContain("2 running");
  for (const action of ["send-keys Enter", "resize-window -x 24", "resize-window -x 100 -y 30"]) {
    tmux(...action.split(" "));
    await redrawn();
    await redrawn();
  }
  cli.write("go", "");
  await expect.poll(screen, PATIENTLY).toContain("Dashboard:");
  expect(screen()).toMatch(/^29\n30\nRunning 2 cells of s\s+1\/2 ✓ passed.*\n2\/2 ✓ passed.*\n\n2 passed/m);
});

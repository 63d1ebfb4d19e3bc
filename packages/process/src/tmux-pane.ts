// The first program in a tmux pane. It turns into the real one, which so keeps the pid that was recorded, and gets
// its exact arguments and environment without their passing through tmux's parser, a shell or the disk.
import { execFileSync } from "node:child_process";
import type { Program } from "./spec.ts";

const [tmux = "", ...waitForGo] = process.argv.slice(2);
const { file, args, cwd, env, user }: Program = JSON.parse(process.env.SEATRIAL_PROGRAM ?? "");

execFileSync(tmux, waitForGo, { timeout: 60_000 });
if (user) {
  process.setgroups?.([]);
  process.setgid?.(user.gid);
  process.setuid?.(user.uid);
}
process.chdir(cwd);
process.execve?.(file, [file, ...args], { TERM: process.env.TERM, ...env });

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { tempFolder, workspaceRoot } from "@seatrial/testing";
import { expect, test, vi } from "vitest";

const UTILITIES = "sh dirname sed mkdir ln rm mv cp touch find readlink sleep".split(" ");
const UTILITY_FILES = UTILITIES.map((name) => execFileSync("which", [name], { encoding: "utf8" }).trim());

const node = (version: string): string =>
  `[ "$1" = --version ] && echo v${version} && exit; [ -f "$HOME/chromium" ] && echo /bin/sh`;
const pnpm = (version: string): string =>
  `[ "$1" = --version ] && echo ${version} && exit; echo pnpm install >>"$HOME/calls"`;

/** A small checkout on a machine whose programs are stand-ins that note their calls. */
function createMachine(programs: Record<string, string> = {}) {
  const home = tempFolder();
  const inCheckout = (name: string): string => path.join(home, "my checkout", name);
  const write = (file: string, script = ""): void => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  };
  for (const name of ["dev", "scripts"]) cpSync(path.join(workspaceRoot, name), inCheckout(name), { recursive: true });
  writeFileSync(inCheckout("package.json"), '{\n  "packageManager": "pnpm@12.31.0"\n}');
  for (const name of ["pnpm-lock.yaml", "turbo.json", "tsup.config.ts"]) write(inCheckout(name));
  for (const folder of ["apps/cli", "packages/browser", "suites/agents"]) {
    for (const name of ["package.json", "src/index.ts", "dist/index.js"]) write(inCheckout(`${folder}/${name}`));
  }
  const build = 'echo build >>"$HOME/calls"; while [ -f "$HOME/slow" ]; do sleep 0.05; done; [ ! -f "$HOME/broken" ]';
  write(inCheckout("node_modules/.bin/turbo"), build);
  write(inCheckout("packages/browser/node_modules/.bin/playwright"), 'echo download >>"$HOME/calls"; exit 1');
  write(path.join(home, "chromium"));
  write(path.join(home, "new/node"), node("26.1.0"));
  write(path.join(home, "new/pnpm"), pnpm("12.31.0"));
  const installs = (name: string, into: string): string =>
    `echo get ${name} >>"$HOME/calls"; mkdir -p "${into}"; cp "$HOME/new/${name}" "${into}"`;
  const all = {
    ...{ node: node("26.0.0"), pnpm: pnpm("12.0.1"), id: "echo 1000" },
    ...{ micromamba: installs("node", "$4/bin"), npm: installs("pnpm", "$5/node_modules/.bin") },
    ...programs,
  };
  const bin = path.join(home, "bin");
  for (const [name, script] of Object.entries(all)) if (script) write(path.join(bin, name), script);
  for (const file of UTILITY_FILES) symlinkSync(file, path.join(bin, path.basename(file)));

  const options = { cwd: home, env: { PATH: bin, HOME: home }, encoding: "utf8" } as const;
  const calls = (): string[] =>
    existsSync(path.join(home, "calls")) ? readFileSync(path.join(home, "calls"), "utf8").trim().split("\n") : [];
  return {
    home,
    inCheckout,
    calls,
    start: () => spawn(inCheckout("dev"), ["sh", "-c", "exit 0"], options),
    dev(script = "exit 0") {
      rmSync(path.join(home, "calls"), { force: true });
      const { status, stdout, stderr } = spawnSync(inCheckout("dev"), ["sh", "-c", script], options);
      return { status, stdout, stderr, calls: calls() };
    },
  };
}

/** File times are coarse, so a change is dated ahead rather than waited for. */
function change(file: string): void {
  const later = new Date(Date.now() + 60_000);
  utimesSync(file, later, later);
}

test("uses the Node and pnpm that are there, then stays silent and becomes the command in the caller's folder", () => {
  const { dev, home } = createMachine();
  expect(dev()).toMatchObject({ status: 0, stdout: "", calls: ["pnpm install", "build"] });
  expect(dev("pwd; exit 7")).toEqual({ status: 7, stdout: `${home}\n`, stderr: "", calls: [] });
});

test.each(["8.17.0", "18.20.8", "24.16.0", "25.9.0"])("replaces Node %s, and pnpm of another major", (version) => {
  const { dev } = createMachine({ node: node(version), pnpm: pnpm("10.31.0") });
  expect(dev("node --version; pnpm --version")).toMatchObject({
    stdout: "v26.1.0\n12.31.0\n",
    calls: ["get node", "get pnpm", "pnpm install", "build"],
  });
  expect(dev().calls).toEqual([]);
});

test("says how to get Node when there is no conda", () => {
  const { dev } = createMachine({ node: node("20.20.2"), micromamba: "" });
  expect(dev("echo ran")).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("nodejs.org") });
});

test("tries Chromium's download once, says how to get it, and still runs the command", () => {
  const { dev, home } = createMachine();
  rmSync(path.join(home, "chromium"));
  const { status, stderr, calls } = dev();
  expect({ status, last: calls.at(-1) }).toEqual({ status: 0, last: "download" });
  expect(stderr).toContain("apt-get install chromium");
  expect(dev().calls).toEqual([]);
});

test.each([
  ["apps/cli/src/index.ts", ["build"]],
  ["suites/agents/src", ["build"]],
  ["apps/cli/package.json", ["pnpm install", "build"]],
])("a change to %s leads to %j", (name, expected) => {
  const { dev, inCheckout } = createMachine();
  dev();
  change(inCheckout(name));
  expect(dev().calls).toEqual(expected);
});

test("a failed build runs no command, and is tried again", () => {
  const { dev, home } = createMachine();
  writeFileSync(path.join(home, "broken"), "");
  expect(dev("echo ran")).toMatchObject({ status: 1, stdout: "" });
  rmSync(path.join(home, "broken"));
  expect(dev()).toMatchObject({ status: 0, calls: ["build"] });
});

test("a second call waits for the first, and repeats none of its work", async () => {
  const { start, home, calls } = createMachine();
  writeFileSync(path.join(home, "slow"), "");
  const first = start();
  await vi.waitFor(() => expect(calls()).toContain("build"), { timeout: 60_000 });
  const second = start();
  const exits = Promise.all([once(first, "exit"), once(second, "exit")]);
  const [notice] = await once(second.stderr, "data");
  rmSync(path.join(home, "slow"));
  expect(String(notice)).toContain("waiting");
  expect((await exits).map(([code]) => code)).toEqual([0, 0]);
  expect(calls()).toEqual(["pnpm install", "build"]);
});

test("takes over the lock of a call that was killed", () => {
  const { dev, inCheckout } = createMachine();
  mkdirSync(inCheckout(".dev"));
  symlinkSync(String(spawnSync("true").pid), inCheckout(".dev/set-up.lock"));
  expect(dev()).toMatchObject({ status: 0, calls: ["pnpm install", "build"] });
});

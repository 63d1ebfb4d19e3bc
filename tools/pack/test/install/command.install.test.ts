import { execFileSync } from "node:child_process";
import { cpSync, existsSync, globSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { createCli, workspaceRoot } from "@seatrial/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { tarballOf } from "../../src/tarballs.ts";
import { nodeFolder, OLDEST, TOO_OLD } from "./nodes.ts";
import { Project, workspace } from "./project.ts";

interface Plan {
  suites: { definitionHash: string }[];
}

const REFUSALS = ["seatrial", "seatrial-report"].flatMap((command) =>
  TOO_OLD.map((version) => [command, version] as const),
);
const INSTALLS = [
  { source: "tarball", node: OLDEST },
  { source: "git URL", node: undefined },
];

describe.each(INSTALLS)("installed from its $source", ({ source, node }) => {
  let project: Project;
  const newest = (pattern: string): string =>
    globSync(path.join(project.folder, "results/*", pattern))
      .sort()
      .at(-1) ?? "";

  beforeAll(async () => {
    project = new Project(node);
    using repository = new Project();
    await project.npm("install", source === "tarball" ? tarballOf(workspace.cli, workspace) : await commit(repository));
    // A second install must keep the packages inside.
    await project.npm(source === "tarball" ? "ci" : "install");
  });
  afterAll(() => project[Symbol.dispose]());

  test("is one package with its licence and README, and npm finds nothing amiss", async () => {
    expect(["LICENSE", "README.md"].filter((name) => !project.has(`node_modules/seatrial/${name}`))).toEqual([]);
    expect(["node_modules/@seatrial", "node_modules/seatrial/apps"].filter((name) => project.has(name))).toEqual([]);
    expect(await project.run("npm", "ls", "--all")).not.toMatch(/extraneous|@seatrial/);
  });

  test("passes the practice campaign with the checkout's definition hash, and regenerates its report", async () => {
    const { exitCode, stdout, stderr } = await project.attempt(
      "npx",
      "--no",
      "--loglevel=error",
      "--",
      "seatrial",
      "run",
    );
    expect({ exitCode, stderr }, stdout).toEqual({ exitCode: 0, stderr: "" });
    const plan: Plan = JSON.parse(readFileSync(newest("plan.json"), "utf8"));
    const { hashDefinition } = await import(path.join(workspaceRoot, "packages/core/dist/catalog.js"));
    const inCheckout = hashDefinition(path.join(workspaceRoot, "suites/connections/dist/practice.js"));
    expect(plan.suites.map((suite) => suite.definitionHash)).toEqual([inCheckout]);

    await project.run("rm", newest("dashboard.html"));
    await project.run("npx", "--no", "--", "seatrial-report", "regenerate");
    expect(readFileSync(newest("dashboard.html"), "utf8")).toContain("practice");
  });

  test("lists the cells that the checkout lists", async () => {
    const { stdout } = await createCli().run(["list", "--json"]);
    expect(JSON.parse(await project.run("node_modules/.bin/seatrial", "list", "--json"))).toEqual(JSON.parse(stdout));
  });

  test("loads every subpath, and type-checks and runs a user's suite", async () => {
    for (const names of await project.exportsOf(workspace.cli)) expect(names).not.toEqual([]);
    cpSync(path.join(import.meta.dirname, "suite.mts"), path.join(project.folder, "suite.mts"));
    await project.checkTypes(workspace.cli, "suite.mts");
    expect(await project.run("node_modules/.bin/seatrial", "run", "--suite", "suite.mts")).toContain("2 passed");
  });

  test.each(REFUSALS)("%s answers Node %s in one sentence", async (command, version) => {
    const answer = await project.attempt(
      path.join(nodeFolder(version), "node"),
      `node_modules/.bin/${command}`,
      "--help",
    );
    const sentence = /^Seatrial needs Node 26 or newer, and this is v2[24]\.\S+: get it from \S+\n$/;
    expect(answer).toEqual({ exitCode: 2, stdout: "", stderr: expect.stringMatching(sentence) });
  });
});

test("pnpm adds the tarball with no build script to approve, and the queue's client loads", async () => {
  using project = new Project();
  const pnpm = execFileSync("which", ["pnpm"], { encoding: "utf8" }).trim();
  await project.run(pnpm, "add", "--prefer-offline", tarballOf(workspace.cli, workspace));
  const worker = ["worker", "--suite", "practice", "--queue", "not-a-url"];
  const refusal = { exitCode: 2, stderr: expect.stringContaining("--queue must be") };
  expect(await project.attempt("node_modules/.bin/seatrial", ...worker)).toMatchObject(refusal);
});

/** Commits the working tree to a new repository, so that changes not yet committed are tested too. */
async function commit(repository: Project): Promise<string> {
  const listed = await repository.run("git", "-C", workspaceRoot, "ls-files", "-coz", "--exclude-standard");
  for (const file of listed.split("\0").filter((name) => name && existsSync(path.join(workspaceRoot, name)))) {
    cpSync(path.join(workspaceRoot, file), path.join(repository.folder, "../repository", file));
  }
  const git = (...args: string[]): Promise<string> => repository.run("git", "-C", "../repository", ...args);
  await git("init");
  await git("add", ".");
  await git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--no-gpg-sign", "-m", "Test");
  return `git+${pathToFileURL(path.join(repository.folder, "../repository"))}`;
}

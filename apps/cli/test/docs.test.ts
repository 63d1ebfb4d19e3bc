import { readFileSync } from "node:fs";
import path from "node:path";
import { type Cli, createCli, filesIn, workspaceRoot } from "@seatrial/testing";
import { expect, test } from "vitest";
import { startNotesApp } from "./support/notes-app.ts";
import { remainsOf, resultsOf } from "./support/remains.ts";

/** Saves the example whose first line names that file, and gives the arguments that run it. */
function saveExample(cli: Cli, name: string): string[] {
  const page = readFileSync(path.join(workspaceRoot, "docs/writing-a-suite.md"), "utf8");
  const source = page.split(`\`\`\`ts\n// ${name}\n`)[1]?.split("\n```")[0] ?? "";
  expect(source.split("\n").length).toBeLessThan(60);
  return ["run", "--suite", cli.write(name, source)];
}

test("the suite for a web app passes, keeps a screenshot and cleans up", async () => {
  const cli = createCli();
  const { env, notebooks } = await startNotesApp(false);
  expect((await cli.run(saveExample(cli, "notes.suite.ts"), env)).exitCode).toBe(0);
  expect(filesIn(cli.campaigns()[0] as string).filter((file) => file.endsWith("screenshot.png"))).toHaveLength(2);
  expect([notebooks.size, remainsOf(cli)]).toEqual([0, []]);
});

test("it fails when the app only shows the note", async () => {
  const cli = createCli();
  await cli.run([...saveExample(cli, "notes.suite.ts"), "--id", "notes/hello"], (await startNotesApp(true)).env);
  expect(resultsOf(cli)).toMatchObject([{ outcome: "failed", code: "note_missing", checkpoint: "stored" }]);
});

test("the suite with a server of its own passes, and the server is gone", async () => {
  const cli = createCli();
  expect((await cli.run(saveExample(cli, "server.suite.ts"))).exitCode).toBe(0);
  const run = JSON.parse(readFileSync(filesIn(path.join(cli.campaigns()[0] as string, "runs"))[0] as string, "utf8"));
  expect(run.resources).toMatchObject([{ fixture: "server", status: "removed" }]);
});

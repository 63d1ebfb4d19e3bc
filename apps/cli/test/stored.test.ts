// What a release has stored must open in every later one. Add a folder to `stored` for each new version; never edit one.
import { cpSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { proofOf } from "@seatrial/process";
import { createCli, workspaceRoot } from "@seatrial/testing";
import { describe, expect, test } from "vitest";
import { resultsByName } from "./support/remains.ts";

describe.each(globSync(path.join(import.meta.dirname, "stored/*")))("%s", (stored) => {
  test("a finished campaign verifies, and its reports regenerate whole", async () => {
    const report = createCli(path.join(workspaceRoot, "apps/report/dist/bin.js"));
    const campaign = path.join(report.folder, "results/finished");
    cpSync(path.join(stored, "finished"), campaign, { recursive: true });
    expect((await createCli().run(["verify", campaign])).exitCode).toBe(0);
    expect((await report.run(["regenerate"])).exitCode).toBe(0);
    expect(resultsByName(report)).toMatchObject({
      passes: { outcome: "passed", usage: { model: { costCents: 2 } } },
      fails: { code: "went_wrong" },
      blocks: { outcome: "missing_credential", subject: "ABSENT_KEY" },
    });
  });

  test("a dead run's journal is reaped", async () => {
    const cli = createCli();
    cpSync(path.join(stored, "project"), cli.folder, { recursive: true });
    const run = path.join(cli.stateFolder, "runs/0123456789");
    mkdirSync(run, { recursive: true, mode: 0o700 });
    cpSync(path.join(stored, "journal/journal.jsonl"), path.join(run, "journal.jsonl"));
    const { host = "", pidNamespace = "" } = proofOf(process.pid) ?? {};
    const head = readFileSync(path.join(stored, "journal/run.json"), "utf8");
    const here = head.replaceAll("PROJECT", cli.folder).replace("HOST", host).replace("NAMESPACE", pidNamespace);
    writeFileSync(path.join(run, "run.json"), here);
    const things = (): string[] => globSync("*.thing", { cwd: cli.folder });
    expect(things()).toHaveLength(1);

    expect((await cli.run(["reap"])).exitCode).toBe(0);
    expect(things()).toEqual([]);
    expect(resultsByName(cli)).toMatchObject({ dies: { outcome: "interrupted", cleanup: "passed", model: "m" } });
  });
});

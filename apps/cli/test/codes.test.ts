import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { createCli, fakeSecret, filesIn, workspaceRoot } from "@seatrial/testing";
import { expect, test } from "vitest";
import { namesIn, resultsByName, resultsOf } from "./support/remains.ts";

test("a cell that misuses a secret, its evidence or a wait gets the code for it", async () => {
  const [cli, key] = [createCli(), fakeSecret()];
  cli.write("seatrial.json", { secretFile: cli.write("qa.env", `OTHER=1\n${key}\n`) });
  cli.write(
    "suite.mjs",
    `import { waitFor } from ${JSON.stringify(import.meta.resolve("@seatrial/core/catalog"))};
    const cases = {
      "key-in-image": async (cell) => cell.attach("page.png", Buffer.from(await cell.secret("QA_KEY"))),
      "many-files": async (cell) => {
        for (let count = 1; count <= 1001; count++) await cell.attach(count + ".txt", "text");
      },
      "short-key": (cell) => cell.secret("SHORT_KEY"),
      "broken-file": (cell) => cell.secret("OTHER"),
      "vain-wait": () => waitFor({ timeoutMs: 10 }, () => false),
    };
    export default {
      id: "codes",
      matrix: { name: Object.keys(cases) },
      checkpoints: ["done"],
      run: (cell) => cell.checkpoint("done", () => cases[cell.axes.name](cell)),
    };`,
  );
  const { output } = await cli.run(["run", "--suite", "suite.mjs"], { QA_KEY: key, SHORT_KEY: "abc" });

  expect(resultsByName(cli), output).toMatchObject({
    "key-in-image": { outcome: "failed", code: "secret_in_evidence", failureClass: "secret_leak" },
    "many-files": { outcome: "failed", code: "attachment_limit_reached", subject: "1001.txt" },
    "short-key": { outcome: "missing_credential", code: "credential_too_short", subject: "SHORT_KEY" },
    "broken-file": { code: "secret_file_invalid", subject: expect.stringContaining("line 2") },
    "vain-wait": { outcome: "failed", code: "wait_timed_out" },
  });
  const stored = cli.campaigns().flatMap(filesIn);
  expect([output, ...stored.map((file) => readFileSync(file, "latin1"))].join()).not.toContain(key);
});

test("when the journal can grow no more, the cell stops and what it made is removed", async () => {
  const cli = createCli();
  cli.write("cloud/kept", "");
  cli.write(
    "suite.mjs",
    `import { rmSync, writeFileSync } from "node:fs";
    const bulky = {
      name: "bulky",
      setup({ instance }) {
        writeFileSync("cloud/" + instance, "");
        return { id: instance, notes: "word ".repeat(150_000) };
      },
      teardown: ({ id }) => rmSync("cloud/" + id, { force: true }),
    };
    export default {
      id: "journal",
      checkpoints: ["made"],
      fixtures: [bulky],
      run: (cell) => cell.checkpoint("made", async () => {
        for (let count = 0; count < 20; count++) await cell.create(bulky);
      }),
    };`,
  );
  // No file may pass a few megabytes, which the journal alone comes near.
  const limited = ["-c", 'ulimit -f 4096 && exec "$@"', "sh", process.execPath];
  const args = [...limited, path.join(workspaceRoot, "apps/cli/dist/bin.js"), "run", "--suite", "suite.mjs"];
  const output = await new Promise<string>((resolve) => {
    execFile("sh", args, { cwd: cli.folder, env: cli.env }, (_error, stdout, stderr) => resolve(stdout + stderr));
  });

  expect(resultsOf(cli), output).toMatchObject([{ outcome: "failed", code: "journal_not_written", subject: "EFBIG" }]);
  expect(namesIn(path.join(cli.folder, "cloud")), output).toEqual(["kept"]);
});

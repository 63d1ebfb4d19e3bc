import { symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { type Cli, createCli, fakeSecret } from "@seatrial/testing";
import { expect, test } from "vitest";

const KEY = fakeSecret();
const scan = (cli: Cli, ...args: string[]) => cli.run(["scan", ...args, "--secret-env", "KEY"], { KEY });

test("a clean folder gives 0, and a link out of it is not followed", async () => {
  const cli = createCli();
  cli.write("logs/a/b.log", "nothing here");
  symlinkSync(cli.write("outside.txt", KEY), path.join(cli.folder, "logs/link"));
  expect(await scan(cli, "logs")).toMatchObject({ exitCode: 0, stdout: "No secret found in 1 file scanned.\n" });
});

test("finds secrets in contents, archives and names, and shows none of them", async () => {
  const cli = createCli();
  cli.write("logs/.hidden", `auth ${btoa(KEY)}`);
  cli.write(`logs/run-${KEY}/fine.txt`, "fine");
  writeFileSync(path.join(cli.folder, "logs/old.gz"), gzipSync(KEY));
  const [text, json] = await Promise.all([scan(cli, "logs"), scan(cli, "logs", "--json")]);
  expect([text.exitCode, json.exitCode]).toEqual([1, 1]);
  expect(text.stdout).toContain("logs/.hidden  KEY (base64) at byte 5\n");
  expect(JSON.parse(json.stdout)).toMatchObject({
    files: 3,
    findings: [
      { path: "logs/.hidden", label: "KEY", form: "base64" },
      { path: "logs/old.gz", label: "KEY", form: "plain" },
      { path: "logs/run-[REDACTED]", inName: true },
    ],
  });
  expect(text.output + json.output).not.toContain(KEY);
});

test("what cannot be inspected is never clean", async () => {
  const cli = createCli();
  writeFileSync(path.join(cli.folder, "cut.gz"), gzipSync(KEY).subarray(0, 30));
  expect(await scan(cli, ".")).toMatchObject({
    exitCode: 3,
    stdout: expect.stringContaining('Cannot inspect "cut.gz"'),
  });
});

test("a path that does not exist is bad usage", async () => {
  expect(await scan(createCli(), "lgos")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("lgos") });
});

import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { createCli, fakeSecret, workspaceRoot } from "@seatrial/testing";
import { expect, test } from "vitest";

const KEY = fakeSecret();
const naming = ["--secret-env", "KEY"];

test("filters a pipe while it is still open", async () => {
  const running = createCli().start(["redact", ...naming], { KEY });
  running.child.stdin.write(`first line\nsent ${KEY.slice(0, 10)}`);
  await running.printed("first line\nsent ");
  running.child.stdin.end(`${KEY.slice(10)} twice\n`);
  expect(await running.finished).toMatchObject({ exitCode: 0, stdout: "first line\nsent [REDACTED] twice\n" });
});

test("writes a pipe to a file", async () => {
  const cli = createCli();
  const running = cli.start(["redact", "-", "-o", "out.log", ...naming], { KEY });
  running.child.stdin.end(`a ${KEY}`);
  await running.finished;
  expect(readFileSync(path.join(cli.folder, "out.log"), "utf8")).toBe("a [REDACTED]");
});

test("prints a file, with the secrets of a file as Windows saves it", async () => {
  const cli = createCli();
  cli.write("qa.env", `\ufeff# keys\r\nexport KEY="${KEY}"\r\nUNUSED=\r\n`);
  cli.write("in.log", `a ${KEY}\n`);
  expect(await cli.run(["redact", "in.log", "--secret-file", "qa.env"])).toMatchObject({
    exitCode: 0,
    stdout: "a [REDACTED]\n",
  });
  expect(readdirSync(cli.tmpFolder).filter((name) => name.startsWith("seatrial"))).toEqual([]);
});

test("rewrites an archive in place, and from a redirection", async () => {
  const cli = createCli();
  const file = path.join(cli.folder, "log.gz");
  writeFileSync(file, gzipSync(`a ${KEY}`));
  const command = [process.execPath, path.join(workspaceRoot, "apps/cli/dist/bin.js"), "redact", ...naming];
  const redirected = execFileSync("sh", ["-c", '"$@" < log.gz', "sh", ...command], {
    cwd: cli.folder,
    env: { ...cli.env, KEY },
  });
  await cli.run(["redact", file, "-o", file, ...naming], { KEY });
  for (const packed of [redirected, readFileSync(file)]) expect(gunzipSync(packed).toString()).toBe("a [REDACTED]");
});

test.each([[[]], [["-o", "out.gz"]]])("refuses an archive in a pipe, and writes nothing (%j)", async (output) => {
  const cli = createCli();
  const running = cli.start(["redact", ...naming, ...output], { KEY });
  running.child.stdin.end(gzipSync(KEY));
  expect(await running.finished).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining("Save it") });
  expect(readdirSync(cli.folder)).toEqual([]);
});

test("says what to do with a folder", async () => {
  const { exitCode, stderr } = await createCli().run(["redact", "."]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining("Redact each file") });
});

test("ends quietly when its reader leaves", async () => {
  const cli = createCli();
  const running = cli.start(["redact", cli.write("big.log", "a line\n".repeat(500_000))]);
  running.child.stdout.once("data", () => running.child.stdout.destroy());
  expect(await running.finished).toMatchObject({ exitCode: 0, stderr: "" });
});

test.each([
  [["--secret-env", "NOT_SET"], "NOT_SET: that variable is not set"],
  [["--secret-env", KEY], "never the value"],
  [["--secret-env", "PIN"], "PIN is shorter than 4"],
  [["--secret-file", "open.env"], "chmod 600"],
  [["--no-shapes"], "nothing to look for"],
  [["-o", "no/such/folder"], "Cannot write"],
])("refuses bad usage %#", async (args, message) => {
  const cli = createCli();
  chmodSync(cli.write("open.env", `KEY=${KEY}`), 0o644);
  const { exitCode, stdout, stderr } = await cli.run(["redact", cli.write("in.log", "text"), ...args], { PIN: "123" });
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr).not.toContain(KEY);
});

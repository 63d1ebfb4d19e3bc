import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { createRedactor } from "@seatrial/redaction";
import { fakeSecret, filesIn, tempFolder } from "@seatrial/testing";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { checkName } from "../src/attempt/names.ts";
import { createStage, verifyAttempt } from "../src/index.ts";

function setUp() {
  const [root, secret, redactor] = [tempFolder(), fakeSecret(), createRedactor()];
  const folder = path.join(root, "campaign/cells/a/attempt-1");
  const stagingFolder = vi.fn(() => tempFolder());
  const stage = createStage({ redactor, stagingFolder });
  const seal = () => stage.seal(folder, JSON.stringify);
  const read = (name: string) => fs.readFileSync(path.join(folder, name));
  return { root, secret, redactor, folder, stage, stagingFolder, seal, read };
}

test("an attempt without attachments needs no staging folder", async () => {
  const { seal, stagingFolder, folder, read } = setUp();
  const result = await seal().then(({ files }) => files);
  expect(result).toEqual([
    {
      name: "result.json",
      size: read("result.json").length,
      sha256: hash("sha256", read("result.json")),
      private: false,
    },
  ]);
  expect(stagingFolder).not.toHaveBeenCalled();
  expect(verifyAttempt(folder).problems).toEqual([]);
});

test("a secret that is registered late is masked in text, bytes, files and archives", async () => {
  const { root, secret, redactor, stage, seal, read, folder } = setUp();
  const source = path.join(root, "server.log");
  fs.writeFileSync(source, `key ${secret}`, { mode: 0o644 });
  await stage.add("a.txt", `key ${secret}`);
  await stage.add("long.txt", `${"word ".repeat(100_000)}${secret}`);
  await stage.add("logs/b.log", Buffer.from(`key ${secret}`));
  await stage.add("c.log", { file: source });
  await stage.add("d.gz", gzipSync(`key ${secret}`));
  fs.rmSync(source);
  redactor.add(secret);

  expect(await seal()).toMatchObject({ leaks: [], withheld: [], missing: [] });
  for (const name of ["a.txt", "long.txt", "logs/b.log", "c.log"]) expect(String(read(name))).toMatch(/ \[REDACTED]$/);
  expect(String(gunzipSync(read("d.gz")))).toBe("key [REDACTED]");
  for (const file of filesIn(folder)) expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  for (const made of [folder, `${folder}/logs`, `${folder}/..`]) expect(fs.statSync(made).mode & 0o777).toBe(0o700);
  expect(verifyAttempt(folder).problems).toEqual([]);
});

test("an archive inside a short text is cleaned too", async () => {
  const { secret, redactor, stage, seal, read } = setUp();
  await stage.add("link.txt", `data:application/gzip;base64,${gzipSync(`key ${secret}`).toString("base64")}`);
  redactor.add(secret);
  await seal();
  const [, packed = ""] = String(read("link.txt")).split(",");
  expect(String(gunzipSync(Buffer.from(packed, "base64")))).toBe("key [REDACTED]");
});

test("what cannot be made clean is withheld, and the result's writer is told", async () => {
  const { secret, redactor, stage, seal, read, folder } = setUp();
  await stage.add("shot.png", Buffer.from(`tEXt ${secret}`));
  await stage.add(`${secret}.txt`, "harmless");
  await stage.add("cut.gz", gzipSync(`key ${secret}`).subarray(0, 30));
  await stage.add("clean.PNG", Buffer.from("pixels"), { private: false });
  redactor.add(secret, "KEY");

  const { files, leaks, withheld } = await seal();
  expect(files.slice(1)).toMatchObject([{ name: "clean.PNG", private: true }]);
  expect(withheld.map(({ reason }) => reason)).toEqual(["secret_found", "secret_found", "cannot_inspect"]);
  expect(leaks.map(({ label }) => label)).toEqual(["KEY", "KEY", "unknown"]);
  expect(JSON.parse(String(read("result.json"))).leaks).toEqual(leaks);
  for (const file of filesIn(folder)) expect(file + fs.readFileSync(file, "utf8")).not.toContain(secret);
});

test.each([
  ...["../a.txt", "b/../../a.txt", "/a.txt", "b\\a.txt", ".env", "", "a\n.txt", "Result.json", "result.json/a.txt"].map(
    (name) => [name, "attachment_name_invalid"],
  ),
  ["evidence-manifest.json", "attachment_name_invalid"],
  ["cookies.sqlite", "attachment_type_not_allowed"],
  ["FIRST.txt", "attachment_name_repeated"],
  ["first.txt/a.txt", "attachment_name_repeated"],
])("the name %j is refused, and the manifest says so", async (name, code) => {
  const { stage, seal } = setUp();
  await stage.add("first.txt", "");
  await expect(stage.add(name, "text")).rejects.toMatchObject({ name: "EvidenceError", code });
  expect((await seal()).withheld).toEqual([{ name, reason: code }]);
});

test("no accepted name leaves the folder", async () => {
  const names = fc.array(fc.constantFrom("a", ".", "..", "/", "\\", " ", "\0")).map((parts) => `${parts.join("")}.txt`);
  const staysInside = (name: string) => checkName(name, []) !== undefined || path.resolve("/x", name) === `/x/${name}`;
  await fc.assert(fc.property(names, staysInside), { seed: 1, numRuns: 2000 });
});

test("links, pipes, folders, huge and absent files are left out visibly", async () => {
  const { root, stage, seal } = setUp();
  fs.writeFileSync(`${root}/huge`, "");
  fs.truncateSync(`${root}/huge`, 257 * 2 ** 20);
  fs.symlinkSync(import.meta.filename, `${root}/link`);
  execFileSync("mkfifo", [`${root}/pipe`]);
  for (const name of ["link", "pipe", "", "huge", "absent"])
    await stage.add(`_${name}.log`, { file: `${root}/${name}` });
  const { files, withheld, missing } = await seal();
  expect(withheld.map(({ reason }) => reason)).toEqual(["symlink", "not_a_file", "not_a_file", "too_large"]);
  expect([files.length, missing]).toEqual([1, ["_absent.log"]]);
});

test("an attachment that was not awaited is kept, and misuse has a code", async () => {
  const { stage, seal } = setUp();
  await expect(stage.add("a.json", {} as never)).rejects.toMatchObject({ code: "attachment_content_invalid" });
  void stage.add("source.txt", { file: import.meta.filename });
  expect((await seal()).files).toHaveLength(2);
  await expect(stage.add("late.txt", "")).rejects.toMatchObject({ code: "attachment_too_late" });
});

test("a stale partial folder is replaced, and a finished attempt never is", async () => {
  const { folder, seal, redactor, read } = setUp();
  fs.mkdirSync(`${folder}.partial`, { recursive: true });
  fs.writeFileSync(`${folder}.partial/stale.txt`, "");
  await seal();
  await expect(createStage({ redactor }).seal(folder, () => "other")).rejects.toMatchObject({ code: "attempt_exists" });
  expect(String(read("result.json"))).not.toBe("other");
  expect(fs.readdirSync(path.dirname(folder))).toEqual(["attempt-1"]);
  expect(verifyAttempt(folder).problems).toEqual([]);
});

test("verifying names what changed, and opens nothing outside the folder", async () => {
  const { root, folder, stage, seal } = setUp();
  for (const name of ["edited", "deleted", "linked", "moved"]) await stage.add(`${name}.txt`, "same");
  const manifest = await seal();
  fs.writeFileSync(`${folder}/edited.txt`, "sane");
  fs.rmSync(`${folder}/deleted.txt`);
  fs.renameSync(`${folder}/linked.txt`, `${root}/outside.txt`);
  fs.symlinkSync(`${root}/outside.txt`, `${folder}/linked.txt`);
  fs.writeFileSync(
    `${folder}/evidence-manifest.json`,
    JSON.stringify(manifest).replace("moved", "../../../../outside"),
  );
  expect(verifyAttempt(folder).problems.map(({ kind, path }) => `${kind} ${path}`)).toEqual([
    "changed edited.txt",
    "missing deleted.txt",
    "changed linked.txt",
    "missing ../../../../outside.txt",
    "added moved.txt",
  ]);
});

test("a manifest of any other shape is a problem, not a crash", async () => {
  const { folder, seal } = setUp();
  const manifest = await seal();
  const field = fc.constantFrom("schema", "files");
  const isRefused = (name: string, value: unknown): boolean => {
    fs.writeFileSync(`${folder}/evidence-manifest.json`, JSON.stringify({ ...manifest, [name]: value }));
    return verifyAttempt(folder).problems[0]?.path === "evidence-manifest.json";
  };
  await fc.assert(fc.property(field, fc.jsonValue(), isRefused), { seed: 1 });
});

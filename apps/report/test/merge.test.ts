import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { diff, finishCampaign, merge, regenerate, verify } from "@seatrial/report";
import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { contentsOf, edit, json, read, report } from "./helpers.ts";
import { BLOCKED, FAILED, type Sample, type Try, writeCampaign } from "./sample.ts";

const CELL = "smoke/claude/eu";
const failing: Sample = { tries: { [CELL]: [FAILED] } };

async function campaigns(...samples: Sample[]): Promise<string[]> {
  const [results, folders] = [tempFolder(), [] as string[]];
  for (const sample of samples) folders.push(await writeCampaign(results, sample));
  return folders;
}

async function merged(...samples: Sample[]) {
  const [folders, out] = [await campaigns(...samples), tempFolder()];
  return { folders, out, ...(await merge(folders, { out })) };
}

test("shards merge into one campaign, and a missing shard's cells were not run", async () => {
  const { folders, verdict } = await merged(...[1, 2].map((index) => ({ shard: { index, count: 2 } })));
  expect(verdict.qualified).toBe(true);
  const out = tempFolder();
  expect((await report("merge", folders[0] ?? "", "--out", out)).exitCode).toBe(0);
  expect(json(out, "coverage.json")).toMatchObject({ selected: 4, passed: 2, notRun: 2 });
  expect(read(out, "junit.xml")).toContain("Shard 2 of 2 is not among");
});

test("the newest attempt counts, and a flip on one build is flagged", async () => {
  const { out, verdict } = await merged(failing, { ids: [CELL] });
  expect(verdict.qualified).toBe(true);
  expect(json(out, "campaign.json").flaky).toEqual([CELL]);
});

test("passes from two builds are mixed, and a fix is not flaky", async () => {
  const { out, verdict } = await merged(failing, { ids: [CELL], every: { source: { revision: "b", dirty: false } } });
  expect(verdict.sentence).toBe("Not qualified: the passes are mixed, from 2 source revisions.");
  expect(json(out, "campaign.json").flaky).toEqual([]);
});

test("a flip with uncommitted changes is not called flaky, as they may have differed", async () => {
  const every = { source: { revision: "b", dirty: true } };
  const { out } = await merged({ ...failing, every }, { ids: [CELL], every });
  expect(json(out, "campaign.json")).toMatchObject({ flaky: [] });
});

test("a rehearsal neither replaces a live result nor stands in for one", async () => {
  expect((await merged(failing, { rehearsal: true })).verdict.codes).toEqual(["required_not_passed"]);
  expect((await merged({}, { ...failing, rehearsal: true })).verdict.qualified).toBe(true);
  expect((await merged({ ids: [CELL] }, { rehearsal: true })).verdict.codes).toEqual(["rehearsal"]);
});

test("a later run that requires less excuses nothing", async () => {
  const { verdict } = await merged(failing, { ids: ["smoke/codex"], config: { required: ["smoke/codex"] } });
  expect(verdict.qualified).toBe(false);
});

test("a merge depends on no order or repeat, and stands alone", async () => {
  const { folders, out } = await merged(failing, { every: { files: { "a.txt": "kept" } } });
  const again = tempFolder();
  await merge([...folders.toReversed(), out, path.dirname(folders[0] ?? "")], { out: again });
  for (const folder of folders) fs.rmSync(folder, { recursive: true });
  await regenerate(again);
  expect(contentsOf(again)).toEqual(contentsOf(out));
  expect(verify(out)).toMatchObject({ ok: true, attempts: 8 });

  const member = `campaigns/${path.basename(folders[0] ?? "")}`;
  fs.rmSync(path.join(out, member), { recursive: true });
  fs.writeFileSync(`${out}/campaigns/stray`, "");
  expect(verify(out).problems).toEqual([
    { kind: "added", path: "campaigns/stray" },
    { kind: "missing", path: member },
  ]);
  await expect(regenerate(out)).rejects.toThrow(/is missing/);
});

test("merging into an earlier merge loses nothing, and damage is carried along", async () => {
  const { out } = await merged(failing);
  const [next = ""] = await campaigns({});
  await expect(merge([next], { out })).rejects.toThrow(/would be lost/);
  await expect(merge([next], { out: next })).rejects.toThrow(/within the campaign/);
  edit(next, `cells/${CELL}/attempt-1/result.json`, "1000", "2000");
  expect((await merge([out, next], { out })).invalid).toBe(1);
  expect(verify(out)).toMatchObject({ ok: false, attempts: 8 });
});

test("a repeated merge copies only what is new, damaged or signed since", async () => {
  const { folders, out } = await merged({}, {}, {});
  const copyOf = (folder = ""): string => path.join(out, "campaigns", path.basename(folder));
  const inodes = (): number[] => folders.map((folder) => fs.statSync(copyOf(folder)).ino);
  const before = inodes();
  edit(copyOf(folders[1]), `cells/${CELL}/attempt-1/result.json`, "1000", "2000");
  const { privateKey } = generateKeyPairSync("ed25519");
  const signKey = path.join(tempFolder(), "key.pem");
  fs.writeFileSync(signKey, privateKey.export({ type: "pkcs8", format: "pem" }));
  await finishCampaign(folders[2] ?? "", { signKey });

  await merge(folders, { out });
  const after = inodes();
  expect(after.map((inode, index) => inode === before[index])).toEqual([true, false, false]);
  expect(verify(out)).toMatchObject({ ok: true, seals: [{}, {}, { signature: { status: "unchecked" } }] });
  await merge([out, ...(await campaigns({}))], { out });
  expect(inodes()).toEqual(after);
  expect(verify(out)).toMatchObject({ ok: true, attempts: 16 });
});

test("a merge's copy is replaced by a campaign that has grown, but not by an older or a damaged one", async () => {
  const [grown = ""] = await campaigns({ tries: { [CELL]: [FAILED, {}] }, sealed: false });
  const [older, out] = [tempFolder(), tempFolder()];
  fs.cpSync(grown, older, { recursive: true });
  fs.rmSync(`${older}/cells/${CELL}/attempt-2`, { recursive: true });
  for (const folder of [older, grown]) {
    await finishCampaign(folder);
    await merge([folder], { out });
  }
  await expect(merge([older], { out })).rejects.toThrow(/attempt-2 would be lost/);
  edit(grown, `cells/${CELL}/attempt-1/result.json`, "1000", "2000");
  await expect(merge([grown], { out })).rejects.toThrow(/attempt-1 would be lost/);
  expect((await merge([older, out], { out })).verdict.qualified).toBe(true);
  expect(verify(out)).toMatchObject({ ok: true, attempts: 9 });
});

test("two unsealed copies of a campaign with different attempts are both kept", async () => {
  const [one = ""] = await campaigns({
    tries: { [CELL]: [{}, FAILED], "smoke/codex/eu": [{}, FAILED] },
    sealed: false,
  });
  const [other, out] = [tempFolder(), tempFolder()];
  fs.cpSync(one, other, { recursive: true });
  fs.rmSync(`${one}/cells/${CELL}/attempt-2`, { recursive: true });
  fs.rmSync(`${other}/cells/smoke/codex/eu/attempt-2`, { recursive: true });
  await merge([one, other], { out });
  expect(json(out, "coverage.json").failed).toBe(2);
});

test("merging again mends what a crash left", async () => {
  const { folders, out } = await merged({}, {});
  const whole = contentsOf(out);
  fs.mkdirSync(`${out}/.merging-dead`);
  fs.renameSync(`${out}/campaigns/${path.basename(folders[0] ?? "")}`, `${out}/.merging-dead/.old`);
  await merge(folders, { out });
  expect(contentsOf(out)).toEqual(whole);
});

test("a second merge into a folder is refused while the first is at work, and nothing is lost", async () => {
  const [{ out }, [one = "", other = ""]] = [await merged({}), await campaigns({}, {})];
  const [first, second] = await Promise.allSettled([merge([out, one], { out }), merge([out, other], { out })]);
  expect(first.status).toBe("fulfilled");
  expect(second).toMatchObject({ reason: { message: expect.stringContaining("Another merge is writing") } });
  expect(verify(out)).toMatchObject({ ok: true, attempts: 8 });
  await merge([out, other], { out });
  expect(verify(out)).toMatchObject({ ok: true, attempts: 12 });
});

test("a merge that died holds up no other", async () => {
  const [folders, out] = [await campaigns({}), tempFolder()];
  const script = `(await import("@seatrial/report")).merge(${JSON.stringify(folders)}, ${JSON.stringify({ out })});
    process.exit();`;
  execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: import.meta.dirname });
  expect(fs.readdirSync(out)).toContain(".merge.lock");
  expect((await report("merge", ...folders, "--out", out)).exitCode).toBe(0);
  expect(verify(out)).toMatchObject({ ok: true, attempts: 4 });
});

test("many files are copied whole and private, and share nothing with their source", async () => {
  const [[folder = ""], out] = [await campaigns({}), tempFolder()];
  fs.mkdirSync(`${folder}/notes`);
  for (let note = 0; note < 3000; note++) fs.writeFileSync(`${folder}/notes/${note}`, `${note}`, { mode: 0o644 });
  await merge([folder], { out });
  const copy = `${out}/campaigns/${path.basename(folder)}`;
  expect(contentsOf(`${copy}/notes`)).toEqual(contentsOf(`${folder}/notes`));
  expect(fs.statSync(`${copy}/notes/999`)).toMatchObject({ nlink: 1, mode: 0o100600 });
  expect(verify(out).problems.filter((problem) => !problem.path.includes("/notes/"))).toEqual([]);
});

test("diff lists regressions, fixes, cost and time, and exits 1 only on a regression", async () => {
  const costing = (costCents: number): Try => ({ usage: { model: { status: "reported", costCents } } });
  const [older = "", newer = ""] = await campaigns(
    { every: { ...costing(10), model: "a" }, tries: { "smoke/codex/eu": [FAILED] } },
    {
      every: { ...costing(10), model: "b\x1b[2J" },
      tries: {
        [CELL]: [FAILED],
        "smoke/claude/us": [BLOCKED],
        "smoke/codex/us": [{ ...costing(50), durationMs: 5000 }],
      },
    },
  );
  const { exitCode, stdout } = await report("diff", older, newer);
  expect(exitCode).toBe(1);
  expect(stdout).toContain(`${CELL}  passed → failed at verified (wrong_sum)\n    model: a → b\ufffd[2J`);
  expect(stdout).toContain("smoke/codex/us  1.0 s → 5.0 s (+400%)");
  expect(stdout).toContain("$0.40 → $0.80 (+100%)");
  expect(stdout).toContain("2 regressions, 1 fix, 1 unchanged.");
  expect((await report("diff", newer, newer)).exitCode).toBe(0);
});

test("diff takes neither a rehearsal for a fix nor a smaller selection for a regression", async () => {
  const [live = "", rehearsed = ""] = await campaigns(failing, { rehearsal: true, ids: [CELL] });
  expect(await diff(live, rehearsed)).toMatchObject({
    fixes: [],
    regressions: [],
    notCompared: [CELL],
    others: { length: 3 },
  });
});

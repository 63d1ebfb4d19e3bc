import { once } from "node:events";
import fs from "node:fs";
import type { Worker } from "node:worker_threads";
import { createRedactor } from "@seatrial/redaction";
import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { readBranches } from "../src/campaign/read.ts";
import { readOnTwoThreads } from "../src/campaign/two-threads.ts";
import { splitCampaign } from "../src/campaign/walk.ts";
import { createStage, sealCampaign, verifyCampaign } from "../src/index.ts";

const CELLS = 250;
const LONG_RESULT = "long".repeat(20_000);
const attemptPath = (cell: number): string => `cells/s/${cell}/attempt-1`;

async function sealed(): Promise<string> {
  const campaign = tempFolder();
  const redactor = createRedactor();
  fs.writeFileSync(`${campaign}/plan.json`, "{}");
  for (let cell = 0; cell < CELLS; cell++) {
    await createStage({ redactor }).seal(`${campaign}/${attemptPath(cell)}`, () => (cell ? `${cell}` : LONG_RESULT));
  }
  sealCampaign(campaign);
  // It is the seal's size that calls for a second thread.
  fs.appendFileSync(`${campaign}/seal.json`, " ".repeat(1_000_000));
  return campaign;
}

async function nextThread(): Promise<Worker> {
  const [worker] = await once(process, "worker");
  return worker;
}

test("the second thread reads what one alone would", async () => {
  const campaign = await sealed();
  const expected = readBranches(campaign, splitCampaign(campaign, 1));
  const { batches, stop } = readOnTwoThreads(campaign);
  await once(await nextThread(), "exit");
  // With the files gone, all that arrives was read over there.
  fs.rmSync(`${campaign}/cells`, { recursive: true });
  expect([...batches].flat()).toEqual(expected);
  stop();
});

test("nothing is missed when the second thread dies", async () => {
  const campaign = await sealed();
  const { batches, stop } = readOnTwoThreads(campaign);
  const worker = await nextThread();
  await once(worker, "online");
  await worker.terminate();
  expect([...batches].flat()).toEqual(readBranches(campaign, splitCampaign(campaign, 1)));
  stop();
});

test("a large campaign's changed, missing and added files are named", async () => {
  const campaign = await sealed();
  const file = (cell: number, name: string): string => `${attemptPath(cell)}/${name}`;
  fs.writeFileSync(`${campaign}/${file(1, "result.json")}`, "2");
  fs.appendFileSync(`${campaign}/${file(2, "evidence-manifest.json")}`, " ");
  fs.rmSync(`${campaign}/${file(3, "result.json")}`);
  fs.writeFileSync(`${campaign}/${file(4, "note.txt")}`, "");
  fs.writeFileSync(`${campaign}/cells/s/5/note.txt`, "");
  const outside = `${tempFolder()}/result.json`;
  fs.renameSync(`${campaign}/${file(6, "result.json")}`, outside);
  fs.symlinkSync(outside, `${campaign}/${file(6, "result.json")}`);

  const results = new Map<string, string | undefined>();
  const started = nextThread();
  const check = verifyCampaign(campaign, { onAttempt: (path, { result }) => results.set(path, result) });
  await started;
  expect(check.problems.map(({ kind, path }) => `${kind} ${path}`)).toEqual([
    `changed ${file(1, "result.json")}`,
    `changed ${file(2, "evidence-manifest.json")}`,
    `missing ${file(3, "result.json")}`,
    `added ${file(4, "note.txt")}`,
    "added cells/s/5/note.txt",
    `changed ${file(6, "result.json")}`,
  ]);
  expect([check.attempts, results.get(attemptPath(0)), results.get(attemptPath(7))]).toEqual([CELLS, LONG_RESULT, "7"]);
});

import { appendFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createStage, verifyAttempt } from "@seatrial/evidence";
import { createRedactor } from "@seatrial/redaction";
import { filesIn, tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { receive } from "../../src/coordinator/arrival.ts";
import { pack } from "../../src/parcel.ts";
import { chunksInMemory, planOf } from "../support/plans.ts";

const RESULT = {
  ...{ schema: "seatrial.result", version: 1, campaignId: "c", cellId: "s/1", suiteId: "s", axes: {}, attempt: 1 },
  ...{
    outcome: "passed",
    cleanup: "passed",
    checkpoints: [],
    rehearsal: false,
    assisted: false,
    definitionHash: "hash",
  },
  ...{
    source: { revision: null, dirty: false },
    startedAt: new Date().toISOString(),
    durationMs: 1,
    waits: [],
    resources: [],
  },
};

async function send(result: object, alter: (folder: string) => void = () => {}) {
  const folder = path.join(tempFolder(), "attempt-1");
  const stage = createStage({ redactor: createRedactor() });
  await stage.add("notes.txt", "seen");
  await stage.seal(folder, () => JSON.stringify({ ...RESULT, ...result }));
  alter(folder);
  const chunks = chunksInMemory();
  const campaignFolder = tempFolder();
  const ticket = { id: "0".repeat(12), workerId: "w", cellId: "s/1", attempt: 1 };
  const verify = (arrived: string): string | undefined => {
    const { problems, result: text } = verifyAttempt(arrived);
    return problems.length === 0 ? text : undefined;
  };
  const received = await receive({ ticket, parcel: await pack(folder, chunks) }, chunks, {
    plan: planOf(),
    campaignFolder,
    verify,
  });
  return { received, campaignFolder };
}

test("a whole attempt takes its place in the campaign", async () => {
  const { received, campaignFolder } = await send({});
  expect(received).toMatchObject({ outcome: "passed" });
  expect(existsSync(path.join(campaignFolder, "cells/s/1/attempt-1/notes.txt"))).toBe(true);
});

test.each<[string, object, ((folder: string) => void)?]>([
  ["a changed file", {}, (folder) => appendFileSync(`${folder}/notes.txt`, "!")],
  ["a missing file", {}, (folder) => rmSync(`${folder}/notes.txt`)],
  ["an added file", {}, (folder) => writeFileSync(`${folder}/more.txt`, "")],
  ["another campaign's result", { campaignId: "other" }],
  ["another cell's result", { cellId: "s/2" }],
  ["another attempt's result", { attempt: 2 }],
  ["another definition's result", { definitionHash: "other" }],
  ["a rehearsal for a live run", { rehearsal: true }],
  ["a result that is none", { outcome: "fine" }],
])("%s is refused and leaves no file", async (_, result, alter) => {
  const { received, campaignFolder } = await send(result, alter);
  expect(received).toBeUndefined();
  expect(filesIn(campaignFolder)).toEqual([]);
});
